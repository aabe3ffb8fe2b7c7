import { DAWN } from '../../content/endless.ts';
import type { Deed, Unlock } from '../../content/deeds.ts';
import { rowOfRung } from '../../content/ladder.ts';
import { MAPS } from '../../content/maps.ts';
import { NECROMANCERS } from '../../content/necromancers.ts';
import type { CampaignRecord } from '../../protocol/player-profile.ts';
import type { NightScore, WeeklyCheck } from '../../protocol/weekly.ts';
import { countText, durationText, hoursText, numberText } from './format.ts';

/** Such as "The Mason, The Fords, Wolf Moon (rung 2)". */
export function optionsText({ necromancer, map, rung }: Unlock): string {
  const names = [
    necromancer && NECROMANCERS[necromancer].name,
    map && MAPS[map].name,
    rung && `${rowOfRung(rung).name} (rung\u00a0${rung})`,
  ];
  return names.filter(Boolean).join(', ');
}

export function rewardText({ unlocks }: Deed): string {
  return unlocks ? `Unlocks ${optionsText(unlocks)}.` : 'An honour.';
}

export function campaignText({ moons, wonInSeconds }: CampaignRecord): string {
  return countText(moons, 'moon', 'moons') + (wonInSeconds === undefined ? '' : `, won in ${hoursText(wonInSeconds)}`);
}

export function nightText({ wave, slain }: NightScore): string {
  return `wave ${wave}, ${numberText(slain)} slain${wave > DAWN.afterWave ? ', past dawn' : ''}`;
}

export function weeklyText({ week, refusal, score }: WeeklyCheck): string {
  if (refusal) return `This is no score for the night of ${week}: ${refusal}.`;
  if (!score) return `This is the night of ${week}. Its score is known at its end.`;
  return `Checked score for the night of ${week}: ${nightText(score)}, in ${durationText(score.seconds)}.`;
}

export const UNEARNED = {
  cheats: 'Cheats were used, so this game earns no deed or record.',
  practice: 'This is practice, with options that are locked or come from the address. It earns no deed or record.',
};
