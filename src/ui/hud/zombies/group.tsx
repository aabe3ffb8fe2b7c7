import type { JSX } from 'preact';
import { ZOMBIE_KINDS, ZOMBIES } from '../../../content/creatures.ts';
import type { ZombieCard } from '../../../protocol/roster.ts';
import { Art } from '../../kit/art.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { select } from '../../state/tools.ts';

/** A group by its kinds. A click on one keeps only that kind selected. */
export function Group({ ui, cards }: { ui: GameUi; cards: ZombieCard[] }): JSX.Element {
  const kinds = ZOMBIE_KINDS.map((kind) => ({
    kind,
    ids: cards.filter((card) => card.kind === kind).map(({ id }) => id),
  })).filter(({ ids }) => ids.length > 0);
  return (
    <div class="zombie-muster wrapped">
      {kinds.map(({ kind, ids }) => (
        <button
          key={kind}
          class="button"
          aria-label={`${ZOMBIES[kind].name} ×${ids.length}`}
          title={`${ZOMBIES[kind].name}: select only these`}
          onClick={() => select(ui, ids)}
        >
          <Art name={kind} />×{ids.length}
        </button>
      ))}
    </div>
  );
}
