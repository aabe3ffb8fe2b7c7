import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { takeFocus } from '../../input/controls-within.ts';
import { Button } from '../../kit/button.tsx';
import type { ListedFarm } from '../../state/saves.ts';
import { useServices } from '../../state/services.ts';
import { whenText } from '../../text/format.ts';
import { cancelOnEscape } from './cancel.ts';

type Doing = 'renaming' | 'deleting';

interface RowProps {
  farm: ListedFarm;
  onDone: () => void;
}

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

function Renaming({ farm, onDone }: RowProps): JSX.Element {
  const { saves } = useServices();
  const text = useSignal(farm.name);
  const complaint = useSignal('');
  function rename(event: Event): void {
    event.preventDefault();
    saves.rename(farm.id, text.value).then(onDone, (error: unknown) => (complaint.value = (error as Error).message));
  }
  return (
    <form onSubmit={rename} onKeyDown={cancelOnEscape(onDone)}>
      <input
        ref={selectAll}
        aria-label="Name"
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      <Button text="Rename" />
      <Button text="Cancel" type="button" onClick={onDone} />
      {complaint.value && <p role="alert">{complaint.value}</p>}
    </form>
  );
}

function Deleting({ farm, onDone }: RowProps): JSX.Element {
  const { saves } = useServices();
  return (
    <div onKeyDown={cancelOnEscape(onDone)}>
      <span>Delete {farm.name} and all its saves?</span>
      <Button primary text="Delete for good" onClick={() => saves.delete(farm.id)} />
      <Button text="Keep it" ref={takeFocus} onClick={onDone} />
    </div>
  );
}

function Row({ farm }: { farm: ListedFarm }): JSX.Element {
  const { saves, savesState } = useServices();
  const doing = useSignal<Doing>();
  const done = useSignal<Doing>();
  const onDone = (): void => void ([done.value, doing.value] = [doing.value, undefined]);
  const focusAfter = (act: Doing): typeof takeFocus | undefined => (done.value === act ? takeFocus : undefined);
  if (doing.value === 'renaming') return <Renaming farm={farm} onDone={onDone} />;
  if (doing.value === 'deleting') return <Deleting farm={farm} onDone={onDone} />;

  const { week, day, level, outcome, wave } = farm.newest.summary;
  return (
    <div>
      <button class="button farm" onClick={() => saves.continue(farm.id)}>
        <strong>{farm.name}</strong>
        <small>
          {wave === undefined ? `Week ${week}, day ${day}` : `Wave ${wave}`}, level {level}
          {outcome === 'lost' && ', fallen'}
        </small>
        <small>{savesState.opening.value === farm.id ? 'Opening…' : whenText(farm.newest.savedAt)}</small>
      </button>
      <Button text="Rename" ref={focusAfter('renaming')} onClick={() => (doing.value = 'renaming')} />
      <Button text="Export" onClick={() => saves.exportStored(farm.id)} />
      <Button text="Delete" ref={focusAfter('deleting')} onClick={() => (doing.value = 'deleting')} />
    </div>
  );
}

export function FarmList({ onBack }: { onBack: () => void }): JSX.Element {
  const farms = useServices().savesState.listed.value;
  return (
    <section class="panel mode farm-list" aria-label="Farms" onKeyDown={cancelOnEscape(onBack)}>
      {farms.length === 0 && <p>No farm is left.</p>}
      <ul>
        {farms.map((farm) => (
          <li key={farm.id}>
            <Row farm={farm} />
          </li>
        ))}
      </ul>
      {/* A farm that is deleted takes the focused button with it. */}
      <Button text="Back" key={farms.length} ref={takeFocus} onClick={onBack} />
    </section>
  );
}
