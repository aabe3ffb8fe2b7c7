// The assaults that have been announced and the bosses' bars, in a slim strip at the screen's edge.
import type { JSX } from 'preact';
import { BOSSES, MOVES } from '../../../content/bosses.ts';
import { ENEMIES } from '../../../content/creatures.ts';
import type { AssaultHud, BossHud } from '../../../protocol/fights.ts';
import { Meter } from '../../kit/meter.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { countText, numberText } from '../../text/format.ts';

/** Those that have yet to march take the line from those that have. */
function assaultText(assaults: AssaultHud[]): string {
  const coming = assaults.filter(({ secondsIn }) => secondsIn > 0);
  const shown = coming.length > 0 ? coming : assaults;
  const size = shown.reduce((sum, assault) => sum + assault.size, 0);
  const boss = shown.find((assault) => assault.boss);
  const sides = [...new Set(shown.map(({ from }) => from))].join(' and ');
  const parts = [
    boss?.boss && `${ENEMIES[boss.boss].name} from the ${boss.from}`,
    size > 0 && `${numberText(size)} from the ${sides}`,
  ];
  const threat = parts.filter(Boolean).join('; ');
  return threat && (coming.length > 0 ? `In ${coming[0].secondsIn} s: ${threat}` : `On the march: ${threat}`);
}

/** What there is to do about a boss just now. */
function adviceOn({ kind, phase, move, stunned, acolytes }: BossHud): string {
  if (move?.blows) return `${MOVES[move.name].name}: break it with ${countText(move.blows, 'blow', 'blows')}!`;
  if (move) return `${MOVES[move.name].name}: ${MOVES[move.name].answer}`;
  if (acolytes.length > 0) return `Shielded by ${countText(acolytes.length, 'acolyte', 'acolytes')}. Slay them first.`;
  if (stunned) return 'Stunned: strike now!';
  const row = BOSSES[kind].phases[phase];
  return row.acolytes ? 'Its acolytes have fallen. Strike it!' : row.hint;
}

function BossBar({ boss }: { boss: BossHud }): JSX.Element {
  const { name } = ENEMIES[boss.kind];
  return (
    <div class={`boss-bar ${boss.acolytes.length > 0 ? 'shielded' : ''}`}>
      <Meter kind="boss" label={name} value={boss.hp} most={boss.maxHp}>
        {name}
      </Meter>
      {BOSSES[boss.kind].phases.slice(1).map(({ from }) => (
        <i key={from} style={{ left: `${from * 100}%` }} />
      ))}
    </div>
  );
}

export function FightStrip({ ui }: { ui: GameUi }): JSX.Element | null {
  const { assaults, bosses } = ui.live;
  const boss = bosses.find(({ move }) => move?.blows) ?? bosses.at(-1);
  const line = boss ? adviceOn(boss) : assaultText(assaults);
  if (!line) return null;
  return (
    <section class="fight-strip" aria-label={boss ? 'Boss' : 'Assault'}>
      <p class={!boss || boss.stunned || boss.move?.blows ? 'urgent' : ''}>{line}</p>
      {bosses.map((each) => (
        <BossBar key={each.id} boss={each} />
      ))}
    </section>
  );
}
