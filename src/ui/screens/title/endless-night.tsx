import type { JSX } from 'preact';
import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from '../../../content/difficulty.ts';
import { ENDLESS } from '../../../content/endless.ts';
import type { Necromancer } from '../../../content/necromancers.ts';
import { Art } from '../../kit/art.tsx';
import { randomSeed } from '../../state/new-farm.ts';
import { bestScores, type Score } from '../../state/scores.ts';
import { useServices } from '../../state/services.ts';
import { stockText } from '../../text/format.ts';
import { WayIn } from './way-in.tsx';

const SCORES_SHOWN = 3;

const scoreText = ({ wave, slain }: Score): string => `Wave ${wave}, ${stockText(slain)} slain`;

/** The best at a difficulty. With none there, the best at each of the others. */
function bestNights(chosen: Difficulty): string[] {
  const scores = bestScores(chosen).slice(0, SCORES_SHOWN);
  if (scores.length > 0) return scores.map(scoreText);
  return DIFFICULTY_NAMES.flatMap((other) =>
    bestScores(other)
      .slice(0, 1)
      .map((score) => `${DIFFICULTIES[other].name}: ${scoreText(score)}`),
  );
}

interface EndlessNightProps {
  seed?: number;
  difficulty: Difficulty;
  necromancer: Necromancer;
  onWeekly: () => void;
}

export function EndlessNight({ seed, difficulty, necromancer, onWeekly }: EndlessNightProps): JSX.Element {
  const { game } = useServices();
  const nights = bestNights(difficulty);
  const begin = (): void =>
    game.play({ scenario: 'endless', week: 1, seed: seed ?? randomSeed(), difficulty, necromancer });
  return (
    <div class="fight">
      <div class="ways-in row">
        <WayIn name="Endless Night" icon="skull" onClick={begin}>
          {`Waves double from ${ENDLESS.firstWave} to thousands.`}
        </WayIn>
        <button class="button" data-label="Weekly" onClick={onWeekly}>
          Weekly <small>One for all</small>
        </button>
      </div>
      <div class="best-nights row">
        <Art name="trophy" />
        {nights.length === 0 ? (
          <p>No night ended yet. How long can you last?</p>
        ) : (
          <ol aria-label="Best nights">
            {nights.map((night, rank) => (
              <li key={rank}>{night}</li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}
