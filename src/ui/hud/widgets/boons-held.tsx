import type { JSX } from 'preact';
import { BOON_NAMES, BOONS } from '../../../content/boons.ts';
import { Art } from '../../kit/art.tsx';
import { Tip } from '../../kit/tip.tsx';
import type { GameUi } from '../../state/game-ui.ts';

export function BoonsHeld({ ui }: { ui: GameUi }): JSX.Element | null {
  const { held } = ui.live.boons;
  const boons = BOON_NAMES.map((boon) => ({ boon, times: held[boon] ?? 0 })).filter(({ times }) => times > 0);
  const firings = ui.relicFirings.value;
  if (boons.length === 0) return null;
  return (
    <ul class="boons-held wrapped" aria-label={ui.mode.value.cards === 'upgrade' ? 'Upgrades' : 'Relics'}>
      {boons.map(({ boon, times }) => (
        <li key={boon} tabIndex={0}>
          <Art name={boon} label={BOONS[boon].name} />
          {firings[boon] && <i key={firings[boon]} class="struck fired" />}
          {times > 1 && <b>{times}</b>}
          <Tip side="left" title={times > 1 ? `${BOONS[boon].name} ×${times}` : BOONS[boon].name}>
            {BOONS[boon].about}
          </Tip>
        </li>
      ))}
    </ul>
  );
}
