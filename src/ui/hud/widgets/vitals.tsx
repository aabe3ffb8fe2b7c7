import type { ComponentChildren, JSX } from 'preact';
import { Art } from '../../kit/art.tsx';
import { Meter } from '../../kit/meter.tsx';
import { colouredAs } from '../../party/player-name.tsx';
import { compact } from '../../state/compact.ts';
import { isReplay, type GameUi } from '../../state/game-ui.ts';
import { memberOf } from '../../state/party.ts';
import { useServices } from '../../state/services.ts';
import { Pouch } from './pouch.tsx';

/** The necromancer and the hut, with `children` in a row below. */
export function Vitals({ ui, children }: { ui: GameUi; children?: ComponentChildren }): JSX.Element {
  const { game } = useServices();
  const { player, hut, run } = ui.live;
  const member = memberOf(ui.live, player.id);
  const hutBlows = ui.hutBlows.value;
  return (
    <section class="vitals panel" aria-label="Your side">
      <button
        class={`portrait ${member ? 'of-party' : ''}`}
        style={member && colouredAs(member)}
        aria-label="Look at the necromancer"
        title="Look at the necromancer"
        onClick={game.follow}
      >
        <Art name={member ? `${run.necromancer}/${member.colour}` : run.necromancer} class="centred" />
      </button>
      <div class="vital iconed">
        <Art name="heart" />
        <Meter kind="health" label="Health" value={player.hp} most={player.maxHp}>
          {Math.ceil(player.hp)}/{Math.ceil(player.maxHp)}
        </Meter>
      </div>
      <div class="vital iconed">
        <Art name="star" />
        <Meter kind="xp" label="Experience" value={player.xp} most={player.xpNeeded}>
          Level {player.level}
        </Meter>
      </div>
      <div class="vital iconed">
        <Art name="hut" />
        <Meter kind="hut" label="Hut" value={hut.hp} most={hut.maxHp}>
          Hut {Math.ceil(hut.hp)}/{Math.ceil(hut.maxHp)}
        </Meter>
        {hutBlows > 0 && <i key={hutBlows} class="struck" />}
      </div>
      {!isReplay(ui) && !compact.value && <Pouch ui={ui} />}
      {children}
    </section>
  );
}
