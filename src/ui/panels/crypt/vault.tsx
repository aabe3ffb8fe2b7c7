// The stored and the active, side by side.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { RosterQuery, ZombieCard } from '../../../protocol/roster.ts';
import { Button } from '../../kit/button.tsx';
import { useList } from '../../state/answers.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { findSwaps, placesFree, swapCommands } from '../../state/lineup.ts';
import { useServices } from '../../state/services.ts';
import { numberText } from '../../text/format.ts';
import { ZombieFilter } from '../parts/zombie-filter.tsx';
import { ZombieLine } from '../parts/zombie-line.tsx';
import { ZombieList } from '../parts/zombie-list.tsx';

function Stored({ ui, query }: { ui: GameUi; query: RosterQuery }): JSX.Element {
  const { ask, send } = useServices();
  const { stored, capacity } = ui.live.zombies;
  const ticked = useSignal<number[]>([]);
  const title = `Stored: ${numberText(stored)}`;
  const idsOf = async (more: RosterQuery): Promise<number[]> =>
    (await ask.roster({ ...more, states: ['stored'] })).zombies.map(({ id }) => id);

  const swaps = useList((queries) => findSwaps(ui.hud.peek(), queries, query), query) ?? [];

  /** It looks again, so that a second press does not repeat the first. */
  async function swap(): Promise<void> {
    const hud = ui.hud.peek();
    const due = await findSwaps(hud, ask, query);
    if (due.length > 0) await Promise.all(swapCommands(due, hud.labour.crews).map((command) => send(command)));
  }

  function toggle({ id }: ZombieCard): void {
    ticked.value = ticked.value.includes(id) ? ticked.value.filter((other) => other !== id) : [...ticked.value, id];
  }

  /** Those for whom there was no room stay ticked. */
  async function deploy(zombieIds: number[]): Promise<void> {
    if (zombieIds.length === 0) return;
    await send({ type: 'DEPLOY_GROUP', zombieIds });
    if (ticked.value.length > 0) ticked.value = await idsOf({ ids: ticked.value, count: ticked.value.length });
  }

  return (
    <section class="hall-column" aria-label={title}>
      <div class="hall-row">
        <h3>{title}</h3>
        {ticked.value.length > 0 && <Button text="Clear" onClick={() => (ticked.value = [])} />}
        <button class="button" aria-disabled={ticked.value.length === 0} onClick={() => void deploy(ticked.value)}>
          Deploy selected ({ticked.value.length})
        </button>
        {placesFree(ui.live) > 0 ? (
          <Button
            primary
            text="Fill the farm"
            aria-disabled={stored === 0}
            title="Deploys from the top of this list, until the farm is full."
            onClick={() => void idsOf({ ...query, count: capacity }).then(deploy)}
          />
        ) : (
          <Button
            primary
            text={`Swap in stronger (${swaps.length})`}
            aria-disabled={swaps.length === 0}
            title="Stores the weakest that roam or work, and deploys stronger ones from this list. Each crew keeps its size."
            onClick={() => void swap()}
          />
        )}
      </div>
      <ZombieList
        label="Stored zombies"
        query={{ ...query, states: ['stored'] }}
        none={
          stored > 0
            ? 'None of the stored match.'
            : 'Zombies that the farm has no room for wait here, and neither eat nor decay.'
        }
      >
        {(zombie, tabIndex) => (
          <>
            <label>
              <input
                type="checkbox"
                aria-label={`Select ${zombie.name}`}
                tabIndex={tabIndex}
                checked={ticked.value.includes(zombie.id)}
                onChange={() => toggle(zombie)}
              />
              <ZombieLine zombie={zombie} />
            </label>
            <Button
              text="Deploy"
              aria-label={`Deploy ${zombie.name}`}
              tabIndex={tabIndex}
              onClick={() => void deploy([zombie.id])}
            />
          </>
        )}
      </ZombieList>
    </section>
  );
}

function Active({ ui, query }: { ui: GameUi; query: RosterQuery }): JSX.Element {
  const { send } = useServices();
  const { active, fallen, capacity } = ui.live.zombies;
  const title = fallen > 0 ? `Active: ${active} + ${fallen} fallen of ${capacity}` : `Active: ${active}/${capacity}`;
  return (
    <section class="hall-column" aria-label={title}>
      <div class="hall-row">
        <h3>{title}</h3>
      </div>
      <ZombieList
        label="Active zombies"
        query={{ ...query, states: ['active'] }}
        none={active > 0 ? 'None of the active match.' : 'Harvest a ripe plot, and its zombie will guard the farm.'}
      >
        {(zombie, tabIndex) => (
          <>
            <ZombieLine zombie={zombie} />
            <Button
              text="Store"
              aria-label={`Store ${zombie.name}`}
              tabIndex={tabIndex}
              onClick={() => void send({ type: 'STORE_ZOMBIE', zombieId: zombie.id })}
            />
          </>
        )}
      </ZombieList>
    </section>
  );
}

export function Vault({ ui }: { ui: GameUi }): JSX.Element {
  const query = useSignal<RosterQuery>({ sort: 'power' });
  return (
    <div class="hall-column">
      <ZombieFilter query={query} />
      <div class="vault columns">
        <Stored ui={ui} query={query.value} />
        <Active ui={ui} query={query.value} />
      </div>
    </div>
  );
}
