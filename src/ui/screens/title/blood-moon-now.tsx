import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { FINAL_WEEK } from '../../../content/calendar.ts';
import { ENEMIES, type EnemyKind } from '../../../content/creatures.ts';
import type { Difficulty } from '../../../content/difficulty.ts';
import { rabbitChance, wavePool, waveSize } from '../../../content/waves.ts';
import type { Run } from '../../../protocol/run.ts';
import { Art } from '../../kit/art.tsx';
import { Radios } from '../../kit/radios.tsx';
import { useServices } from '../../state/services.ts';
import { WayIn } from './way-in.tsx';

const WEEKS = Array.from({ length: FINAL_WEEK }, (_, index) => index + 1);

/** The size of a week's wave and the kinds in it. */
function Forecast({ week }: { week: number }): JSX.Element {
  const rabbit = rabbitChance(week);
  const kinds = new Set<EnemyKind>(wavePool(week));
  if (rabbit > 0) kinds.add('killer_rabbit');
  return (
    <div class="forecast row" aria-live="polite">
      <p>
        <strong>{waveSize(week)}</strong> enemies
      </p>
      <ul>
        {[...kinds].map((kind) => (
          <li key={kind} title={ENEMIES[kind].name}>
            <Art name={kind} label={ENEMIES[kind].name} />
            {kind === 'killer_rabbit' && rabbit < 1 && <small>{Math.round(rabbit * 100)}%</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface BloodMoonNowProps {
  firstWeek: number;
  difficulty: Difficulty;
  run: Run;
}

export function BloodMoonNow({ firstWeek, difficulty, run }: BloodMoonNowProps): JSX.Element {
  const { game } = useServices();
  const chosen = useSignal(firstWeek);
  return (
    <div class="fight">
      <Radios legend="Week" values={WEEKS} chosen={chosen} labelOf={(week) => `Week ${week}`}>
        {(week) => week}
      </Radios>
      <Forecast week={chosen.value} />
      <WayIn
        name="Blood Moon Now"
        icon="blood_moon"
        onClick={() => game.play({ scenario: 'blood-moon', week: chosen.value, difficulty, ...run })}
      >
        A ready farm, and the horde at its walls.
      </WayIn>
    </div>
  );
}
