// Happenings and their offers, in words.
import type { Icon } from '../../art/icons/index.ts';
import { ZOMBIES } from '../../content/creatures.ts';
import { BLIGHT, HAPPENINGS, type Happening } from '../../content/happenings.ts';
import { listGoods } from '../../content/items.ts';
import { OFFERS } from '../../content/offers.ts';
import type { ArrivalHud, OfferHud } from '../../protocol/happenings.ts';
import { countText } from './format.ts';

export const HAPPENING_ICONS: Record<Happening, Icon> = {
  merchant: 'shop',
  warband: 'raid',
  blight: 'skull',
  witch: 'lab',
  anatomist: 'zombieParts',
  sergeant: 'train',
  priest: 'omen',
};

/** Short enough for the HUD. */
export function statusText({ kind, hours, warband, blight }: ArrivalHud): string {
  const { name } = HAPPENINGS[kind];
  if (blight) return `${name}: crops ${BLIGHT.growth[blight.stage]}%`;
  if (warband) return warband.left === undefined ? `${name} in ${hours} h` : `${name}: ${warband.left} left`;
  return `${name}: ${hours} h`;
}

/** What a share does to a blood moon, after "this week's". */
export function escortsText(share: number): string {
  return `escorts and any boss's tide ${share > 0 ? 'grow' : 'shrink'} by ${Math.round(100 * Math.abs(share))}%`;
}

/** All that an offer does but for its price. The manual has no farm to name a kind or zombies by. */
export function dealText({
  offer,
  terms,
  goods,
  kind,
  given,
}: Omit<OfferHud, 'taken' | 'kind'> & Partial<OfferHud>): string {
  const { strongest, weakest, champions, refines, drills, ripens, relic, escorts, bodyPrice } = terms;
  const names = given.length > 0 ? ` (${given.join(', ')})` : '';
  const best = kind ? `× Iridium ${ZOMBIES[kind].name}` : 'Iridium zombies of your best kind';
  return [
    OFFERS[offer].about,
    strongest && `Give up your strongest zombie${names}.`,
    weakest && `Give up your ${weakest} weakest zombies${names}.`,
    escorts && `This week's ${escortsText(escorts)}.`,
    Object.keys(goods).length > 0 && `Get ${listGoods(goods)}.`,
    !kind && bodyPrice && `It fetches ${bodyPrice} times its harvest, by its quality.`,
    champions && `Get ${champions} ${best}.`,
    refines &&
      `Your ${countText(refines, 'strongest zombie goes', 'strongest zombies go').replace(/^1 /, '')} up a quality.`,
    drills && `Each zombie that is out gains ${drills} XP.`,
    ripens && 'Every crop ripens.',
    relic && 'Choose one of three relics.',
  ]
    .filter(Boolean)
    .join(' ');
}
