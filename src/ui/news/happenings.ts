// The toasts for what comes between moons.
import { HAPPENING_NAMES, HAPPENINGS } from '../../content/happenings.ts';
import { listGoods } from '../../content/items.ts';
import { OFFERS } from '../../content/offers.ts';
import { namesOf } from '../../core/table.ts';
import type { EventKind, Incident } from '../../protocol/events.ts';
import type { Hud, HudUpdate } from '../../protocol/hud.ts';
import type { Notice } from '../state/game-ui.ts';
import { dealText, HAPPENING_ICONS } from '../text/happenings.ts';

const FIXED = {
  'arrived:warband': { icon: 'raid', tone: 'blood', text: 'A warband has made camp', detail: 'It attacks at dusk.' },
  'arrived:blight': { icon: 'skull', tone: 'warning', text: 'A blight has broken out', detail: 'It slows your crops.' },
  warband_marched: { icon: 'raid', tone: 'blood', text: 'The warband attacks', detail: 'Keep them from the hut.' },
  blight_worsened: {
    icon: 'skull',
    tone: 'warning',
    text: 'The blight worsens',
    detail: 'Your crops grow slower still.',
  },
  blight_marched: { icon: 'skull', tone: 'blood', text: "The blight's guardians march" },
  blight_ended: { icon: 'scythe', tone: 'good', text: 'The blight is gone' },
} satisfies Partial<Record<EventKind, Notice>>;

/** What a sleeper is still told of. */
export const HAPPENING_EVENTS: EventKind[] = [
  ...HAPPENING_NAMES.map((kind) => `arrived:${kind}` as const),
  'blight_worsened',
  'warband_beaten',
  'warband_left',
];

/** An arrival that has gone again, in a long sleep, is no news. */
export function* happeningNotices(
  events: HudUpdate['events'],
  { happenings }: Hud,
  incidents: Incident[],
): Generator<Notice> {
  for (const { kind } of happenings?.here ?? []) {
    if (!events[`arrived:${kind}`]) continue;
    const { name, about } = HAPPENINGS[kind];
    if (kind === 'warband' || kind === 'blight') yield FIXED[`arrived:${kind}`];
    else yield { icon: HAPPENING_ICONS[kind], tone: 'good', text: `${name} at the hut`, detail: about };
  }
  for (const kind of namesOf(FIXED)) if (events[kind] && !kind.startsWith('arrived')) yield FIXED[kind];
  if (incidents.some(({ kind }) => kind === 'warband_ended')) return;
  if (events.warband_beaten)
    yield { icon: 'raid', tone: 'good', text: 'A warband was slain as you slept', detail: 'Its chest is yours.' };
  if (events.warband_left)
    yield {
      icon: 'raid',
      tone: 'warning',
      text: 'A warband came as you slept',
      detail: 'Any who reached the hut took coins.',
    };
}

/** It tells what the offer brings, and leaves out the price. */
export function offerNotice({ offer, goods }: Extract<Incident, { kind: 'offer_taken' }>, week: number): Notice {
  const terms = { ...OFFERS[offer].terms(week, 0), strongest: 0, weakest: 0, bodyPrice: 0 };
  const detail = dealText({ offer, terms, goods, given: [] });
  return { icon: 'scroll', tone: 'good', text: `Agreed: ${OFFERS[offer].name}`, detail };
}

export function warbandNotice({ isBeaten, goods, plunder }: Extract<Incident, { kind: 'warband_ended' }>): Notice {
  if (isBeaten) return { icon: 'raid', tone: 'good', text: 'The war chest is yours', detail: listGoods(goods) };
  const detail = plunder > 0 ? `It took ${listGoods({ darkCoins: plunder })}.` : 'It took nothing, and kept its chest.';
  return { icon: 'raid', tone: 'warning', text: 'The warband has gone', detail };
}
