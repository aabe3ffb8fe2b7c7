// The first release had no profile. What its farms and scores show is credited without their being played again.
import * as v from 'valibot';
import { DIFFICULTY_NAMES } from '../../content/difficulty.ts';
import { DAWN } from '../../content/endless.ts';
import { profileOfRun } from '../../protocol/player-profile.ts';
import { DEFAULT_RUN } from '../../protocol/run.ts';
import { addToProfile, playerProfile } from '../../ui/state/player-profile.ts';
import { bestScores } from '../../ui/state/scores.ts';
import { preference, storePreference } from '../../ui/state/settings.ts';
import type { Game } from '../game.ts';
import { readFarms } from '../saves/database.ts';
import { openFirstSound } from '../saves/fallback.ts';
import { lastFileOf, savesOf } from '../saves/retention.ts';

const whole = (count: number): number => Math.min(2 ** 48, Math.max(0, Math.floor(count)));

export function inheritScores(): void {
  for (const difficulty of DIFFICULTY_NAMES) {
    for (const score of bestScores(difficulty).filter(({ isJudged }) => !isJudged)) {
      const [wave, slain, seconds, seed] = [score.wave, score.slain, score.seconds, score.seed].map(whole);
      const feats = { wave, slain, dawn: Number(wave > DAWN.afterWave) };
      const run = { ...DEFAULT_RUN, difficulty, seed, feats, night: { wave, slain, seconds } };
      addToProfile(profileOfRun(run, Date.now()));
    }
  }
}

/** Each is read once, unless the profile has since been lost. One that cannot be read says why when it is opened. */
export async function inheritFarms(game: Game): Promise<void> {
  const hasDeeds = Object.keys(playerProfile.peek().deeds).length > 0;
  const read = hasDeeds ? preference('farmsInherited', v.array(v.number()), []).peek() : [];
  for (const farm of await readFarms().catch(() => [])) {
    const saves = savesOf(farm);
    if (saves[0].summary.necromancer !== undefined || read.includes(lastFileOf(farm))) continue;
    try {
      const { opened } = await openFirstSound(saves, (bytes) => game.simulation.summariseSave(bytes));
      if (opened.unearned || addToProfile(profileOfRun(opened, Date.now()))) read.push(lastFileOf(farm));
      storePreference('farmsInherited', read);
    } catch {
      continue;
    }
  }
}
