import type { JSX } from 'preact';
import { QUALITIES } from '../../content/qualities.ts';
import type { UnitReport } from '../../protocol/queries.ts';
import { Art } from '../art.tsx';
import { Dialog, type PanelProps } from '../dialogs/dialog.tsx';
import { useAnswer } from '../hands/answers.ts';
import { useServices } from '../services.ts';
import { Refusal } from './refusal.tsx';

interface RosterProps {
  title: string;
  zombies: UnitReport[];
  verb: string;
  order: 'DEPLOY_ZOMBIE' | 'STORE_ZOMBIE';
  /** Shown in place of an empty list. */
  none: string;
}

function Roster({ title, zombies, verb, order, none }: RosterProps): JSX.Element {
  const { send } = useServices();
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul>
        {zombies.map(({ id, kind, name, quality, hp }) => (
          <li key={id}>
            <Art name={kind} />
            <span>
              {name}
              <small>
                {quality && <em class={quality}>{QUALITIES[quality].name}</em>} {Math.ceil(hp)} HP
              </small>
            </span>
            <button
              class="button"
              aria-label={`${verb} ${name}`}
              onClick={() => void send({ type: order, zombieId: id })}
            >
              {verb}
            </button>
          </li>
        ))}
        {zombies.length === 0 && <p>{none}</p>}
      </ul>
    </section>
  );
}

export function Crypt({ round, onClose }: PanelProps): JSX.Element {
  const { ask } = useServices();
  const { zombies } = round.hud.value;
  // Only the farm's own zombies have names.
  const own = useAnswer(() => ask.units(), round)?.filter(({ name }) => name);
  return (
    <Dialog title="Crypt" icon="crypt" tone="plain" modal wide onClose={onClose}>
      <div class="rosters">
        {own && (
          <>
            <Roster
              title={`Active: ${zombies.active}/${zombies.capacity}`}
              zombies={own.filter(({ state }) => state !== 'stored')}
              verb="Store"
              order="STORE_ZOMBIE"
              none="Harvest a ripe plot, and its zombie will guard the farm."
            />
            <Roster
              title={`Stored: ${zombies.stored}`}
              zombies={own.filter(({ state }) => state === 'stored')}
              verb="Deploy"
              order="DEPLOY_ZOMBIE"
              none="Zombies that the farm has no room for wait here."
            />
          </>
        )}
      </div>
      <Refusal round={round} />
    </Dialog>
  );
}
