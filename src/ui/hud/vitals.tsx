import type { JSX } from 'preact';
import { Art } from '../art.tsx';
import { useServices } from '../services.ts';
import { isEndless, type Round } from '../state.ts';
import { Meter } from './meter.tsx';

/** The necromancer, the hut and the army. */
export function Vitals({ round }: { round: Round }): JSX.Element {
  const { actions } = useServices();
  const { player, hut, zombies } = round.hud.value;
  const hutBlows = round.hutBlows.value;
  return (
    <section class="vitals panel" aria-label="Your side">
      <button class="portrait" aria-label="Look at the necromancer" onClick={actions.follow}>
        <Art name="necromancer" />
      </button>
      <div class="vital">
        <Art name="heart" />
        <Meter kind="health" label="Health" value={player.hp} most={player.maxHp}>
          {Math.ceil(player.hp)}/{Math.ceil(player.maxHp)}
        </Meter>
      </div>
      <div class="vital">
        <Art name="star" />
        <Meter kind="xp" label="Experience" value={player.xp} most={player.xpNeeded}>
          Level {player.level}
        </Meter>
      </div>
      <div class="vital">
        <Art name="hut" />
        <Meter kind="hut" label="Hut" value={hut.hp} most={hut.maxHp}>
          Hut {Math.ceil(hut.hp)}/{Math.ceil(hut.maxHp)}
        </Meter>
        {hutBlows > 0 && <i key={hutBlows} class="struck" />}
      </div>
      <p class="vital army">
        <Art name="zombie" />
        Zombies {isEndless(round) ? zombies.active : `${zombies.active}/${zombies.capacity}`}
        {zombies.raised > 0 && <em>+{zombies.raised} raised</em>}
      </p>
    </section>
  );
}
