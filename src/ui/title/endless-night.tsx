import type { JSX } from 'preact';
import type { Difficulty } from '../../content/difficulty.ts';
import { ENDLESS } from '../../content/endless.ts';
import { Art } from '../art.tsx';
import { stockText } from '../format.ts';
import { randomSeed } from '../new-farm.ts';
import { bestScores } from '../scores.ts';
import { useServices } from '../services.ts';
import { WayIn } from './way-in.tsx';

const SCORES_SHOWN = 3;

export function EndlessNight({ seed, difficulty }: { seed?: number; difficulty: Difficulty }): JSX.Element {
  const { actions } = useServices();
  const scores = bestScores(difficulty).slice(0, SCORES_SHOWN);
  const begin = (): void => actions.play({ scenario: 'endless', week: 1, seed: seed ?? randomSeed(), difficulty });
  return (
    <div class="fight">
      <WayIn name="Endless Night" icon="skull" onClick={begin}>
        {`Waves double from ${ENDLESS.firstWave}. Mow down thousands.`}
      </WayIn>
      <div class="best-nights">
        <Art name="trophy" />
        {scores.length === 0 ? (
          <p>No best night yet. How long can you last?</p>
        ) : (
          <ol aria-label="Best nights">
            {scores.map(({ wave, slain }, rank) => (
              <li key={rank}>
                Wave {wave}, {stockText(slain)} slain
              </li>
            ))}
          </ol>
        )}
      </div>
    </div>
  );
}
