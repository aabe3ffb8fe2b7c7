import type { JSX } from 'preact';
import { isBossKind } from '../../../content/bosses.ts';
import { BLOOD_MOON } from '../../../content/calendar.ts';
import { ENEMIES, ENEMY_KINDS } from '../../../content/creatures.ts';
import type { Hud } from '../../../protocol/hud.ts';
import { Art } from '../../kit/art.tsx';
import { Meter } from '../../kit/meter.tsx';
import { countEnemies, type GameUi } from '../../state/game-ui.ts';
import { countText, durationText, numberText } from '../../text/format.ts';

export function EnemyRoll({ counts }: { counts: Hud['enemies'] }): JSX.Element {
  return (
    <ul class="wrapped">
      {ENEMY_KINDS.filter((kind) => counts[kind] && !isBossKind(kind)).map((kind) => (
        <li key={kind} class="iconed">
          <Art name={kind} label={ENEMIES[kind].name} />
          {numberText(counts[kind] ?? 0)}
        </li>
      ))}
    </ul>
  );
}

export function EnemiesByKind({ ui }: { ui: GameUi }): JSX.Element | null {
  if (countEnemies(ui.counts) === 0) return null;
  return (
    <section class="roll panel" aria-label="Foes by kind">
      <EnemyRoll counts={ui.counts.enemies} />
    </section>
  );
}

/** Who is attacking, and how long the blood moon has left. */
export function Siege({ ui }: { ui: GameUi }): JSX.Element | null {
  const { calendar, enemies, moon } = ui.counts;
  const total = countEnemies(ui.counts);
  const timed = calendar.bloodMoon && ui.mode.value.calendar;
  if (!timed && total === 0) return null;
  return (
    <section class="siege panel blood" aria-label="Enemies">
      <Art name={timed ? 'blood_moon' : 'skull'} />
      <div>
        <header>
          <h2>{timed ? 'BLOOD MOON' : ui.mode.value.horde ? 'THE HORDE' : 'ENEMIES'}</h2>
          <p>{total > 0 ? countText(total, 'enemy', 'enemies') : 'None left'}</p>
        </header>
        {timed && (
          <Meter kind="moon" label="Time left" value={moon.secondsLeft} most={BLOOD_MOON.seconds}>
            {durationText(moon.secondsLeft)}
          </Meter>
        )}
      </div>
      {total > 0 && !ui.fighting.value && <EnemyRoll counts={enemies} />}
    </section>
  );
}
