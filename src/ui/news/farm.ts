// The toasts for what happens on the farm.
import { ZOMBIE_KINDS, ZOMBIES } from '../../content/creatures.ts';
import { listGoods } from '../../content/items.ts';
import { RESEARCH, RESEARCH_NAMES } from '../../content/research.ts';
import { BUILDING_TYPES, BUILDINGS } from '../../content/structures.ts';
import { WEATHER_NAMES, WEATHERS } from '../../content/weather.ts';
import { namesOf } from '../../core/table.ts';
import type { EventKind } from '../../protocol/events.ts';
import type { Hud, HudUpdate } from '../../protocol/hud.ts';
import type { Notice } from '../state/game-ui.ts';
import { unlocksOfWeek } from '../text/descriptions.ts';

/** Those that always read the same. */
const FIXED = {
  went_hungry: {
    icon: 'rottenMeat',
    tone: 'warning',
    text: 'Your zombies went hungry',
    detail: 'Buy Rotten Meat in the Shop, or send your companion to hunt.',
  },
  orders_posted: {
    icon: 'scroll',
    tone: 'plain',
    text: 'New orders are posted',
    detail: 'See them in the Crypt.',
    topic: 'orders',
  },
  order_filled: { icon: 'scroll', tone: 'good', text: 'Order filled!', topic: 'orders' },
  land_bought: { icon: 'land', tone: 'good', text: 'The farm has grown', detail: 'You can build on the new land.' },
  well_full: { icon: 'bloodWater', tone: 'plain', text: 'Blood Well is full!', detail: 'Collect Blood Water.' },
  grave_opened: { icon: 'skull', tone: 'blood', text: 'The curse wakes', detail: 'Slay its guardians for the hoard.' },
} satisfies Partial<Record<EventKind, Notice>>;

export function* weekNotices({ calendar: { week }, player }: Hud): Generator<Notice> {
  const unlocks = unlocksOfWeek(week, player.level);
  if (unlocks.length > 0)
    yield { icon: 'star', tone: 'good', text: `New in week ${week}`, detail: `Unlocked: ${unlocks.join(', ')}.` };
}

/** What workers will see to is no news. */
export function* farmNotices(events: HudUpdate['events'], { labour }: Hud): Generator<Notice> {
  const [isTended, isHauled] = [labour.crews.tend, labour.crews.haul].map((crew) => crew > 0 && !labour.isResting);
  for (const kind of isTended ? [] : ZOMBIE_KINDS) {
    const count = events[`ripe:${kind}`];
    if (!count) continue;
    const { name } = ZOMBIES[kind];
    const text = count > 1 ? `${count} ${name} plots are ready to harvest!` : `${name} is ready to harvest!`;
    yield { icon: 'scythe', tone: 'good', text, topic: `ripe:${kind}` };
  }
  for (const type of BUILDING_TYPES) {
    const { name, works } = BUILDINGS[type];
    if (events[`built:${type}`])
      yield {
        icon: 'build',
        tone: 'good',
        text: 'Construction complete',
        detail: `${name} built!`,
        topic: `built:${type}`,
      };
    if (events[`batch_done:${type}`] && works && !isHauled) {
      yield {
        icon: 'fertilizer',
        tone: 'good',
        text: `${name} is done`,
        detail: `Collect ${listGoods(works.output)}.`,
      };
    }
  }
  for (const research of RESEARCH_NAMES) {
    const { name, about } = RESEARCH[research];
    if (events[`researched:${research}`])
      yield { icon: 'research', tone: 'good', text: `${name} researched!`, detail: about };
  }
  for (const kind of namesOf(FIXED)) if (events[kind]) yield FIXED[kind];
  for (const weather of WEATHER_NAMES) {
    if (!events[`approaching:${weather}`]) continue;
    const { name, effects } = WEATHERS[weather];
    const text = weather === 'clear' ? 'The sky is clearing…' : `${name} approaching…`;
    yield { icon: weather, tone: 'plain', text, detail: effects[0], topic: 'weather' };
  }
}
