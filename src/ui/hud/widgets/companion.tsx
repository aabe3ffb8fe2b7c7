import type { JSX } from 'preact';
import { COMPANIONS } from '../../../content/creatures.ts';
import type { Hud } from '../../../protocol/hud.ts';
import { usePerform } from '../../input/perform.ts';
import { Art } from '../../kit/art.tsx';
import { ActionCap } from '../../kit/cap.tsx';
import { Meter } from '../../kit/meter.tsx';
import { countEnemies, isReplay, type GameUi } from '../../state/game-ui.ts';
import { capitalised } from '../../text/format.ts';

function buttonText(hud: Hud): string {
  if (hud.companion?.state !== 'following') return 'Recall';
  return hud.daylight.isDay && countEnemies(hud) === 0 ? 'Send to hunt' : 'Send companion to battle';
}

export function Companion({ ui }: { ui: GameUi }): JSX.Element | null {
  const perform = usePerform(ui);
  const hud = ui.live;
  if (!hud.companion) return null;
  const { kind, state, hp, maxHp } = hud.companion;
  const { name } = COMPANIONS[kind];
  return (
    <section class={`companion panel ${state}`} aria-label="Companion">
      <div class="face">
        <Art name={kind} label={name} />
      </div>
      <p>
        {name} <em>{capitalised(state)}</em>
      </p>
      <Meter kind="roomy" label="Companion's life" value={hp} most={maxHp}>
        {Math.ceil(hp)}/{Math.ceil(maxHp)}
      </Meter>
      {state === 'fallen' ? (
        <small class="iconed">Returns {ui.mode.value.respite}.</small>
      ) : (
        !isReplay(ui) && (
          <button class="button iconed" data-label={buttonText(hud)} onClick={() => perform('companion')}>
            {buttonText(hud)} <ActionCap action="companion" />
          </button>
        )
      )}
    </section>
  );
}
