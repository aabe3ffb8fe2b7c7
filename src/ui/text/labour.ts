// How work and standing orders are put into words.
import { ZOMBIES } from '../../content/creatures.ts';
import { FATIGUE } from '../../content/labour.ts';
import type { LabourHud, Replanting } from '../../protocol/labour.ts';
import { countText } from './format.ts';

/** What a fatigue takes off attack and defence. */
export function weaknessText(fatigue: number): string {
  return `${Math.ceil(fatigue * FATIGUE.weakens)}%`;
}

export function tiredText({ tired, fatigue }: LabourHud): string {
  if (tired === 0) return `Work tires a zombie, until it fights ${weaknessText(100)} worse.`;
  return `${countText(tired, 'zombie is tired, and fights', 'zombies are tired, and fight')} ${weaknessText(fatigue)} worse.`;
}

/** What the tenders lack, if anything. */
export function wantsText({ unsown, unwatered, isShortOfCoins }: LabourHud): string | undefined {
  if (unsown > 0 && isShortOfCoins) return 'Your standing order has no coins to spare for seed.';
  if (unsown > 0) return `Your tenders have no seed for ${countText(unsown, 'plot', 'plots')}.`;
  return unwatered > 0 ? `Your tenders have no Blood Water for ${countText(unwatered, 'plot', 'plots')}.` : undefined;
}

export function replantingText(order: Replanting): string {
  return order === 'any' ? 'Any seed' : order === 'fallow' ? 'Nothing' : ZOMBIES[order].name;
}
