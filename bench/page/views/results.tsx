import type { JSX } from 'preact';
import { FRAME_COLUMNS, TICK_COLUMNS, WORST_COLUMNS, type Columns } from '../../suite/columns.ts';
import { describeLimit, LIMIT_LABELS } from '../../suite/ramp.ts';
import type { Limits, Machine, Result } from '../../suite/results.ts';
import { SIEGE } from '../../suite/trials.ts';
import { downloadExport, loadEarlier } from '../files.ts';
import { limits, machine, results, selected } from '../state.ts';

interface TableProps<Part> {
  caption: string;
  columns: Columns<Part>;
  part: (result: Result) => Part | undefined;
}

function Table<Part>({ caption, columns, part }: TableProps<Part>): JSX.Element {
  return (
    <div class="scroll">
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {['trial', ...Object.keys(columns)].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {results.value.map((result, index) => {
            const row = part(result);
            return (
              <tr key={index} aria-current={result === selected.value} onClick={() => (selected.value = result)}>
                <th scope="row">
                  <button class="plain">{result.name}</button>
                </th>
                {Object.entries(columns).map(([heading, cell]) => (
                  <td key={heading}>{row && cell(row)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Largest(found: Limits): JSX.Element {
  return (
    <p class="bar quiet">
      Largest horde
      {LIMIT_LABELS.map(([limit, label]) => (
        <span key={limit}>
          {label}: <b>{describeLimit(found[limit])}</b>
        </span>
      ))}
    </p>
  );
}

function chooseEarlier({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const file = input.files?.[0];
  if (file) void loadEarlier(file);
  // Or choosing the same file again, once it is mended, would raise no event.
  input.value = '';
}

function Export({ described }: { described: Machine }): JSX.Element {
  return (
    <>
      <label>
        Machine name
        <input
          value={described.name}
          onInput={(event) => (machine.value = { ...described, name: event.currentTarget.value })}
        />
      </label>
      <button disabled={results.value.length === 0 && !limits.value} onClick={() => downloadExport(described)}>
        Export JSON
      </button>
    </>
  );
}

export function Results(): JSX.Element {
  return (
    <section>
      <div class="bar">
        <h2>Results</h2>
        {machine.value && <Export described={machine.value} />}
        <label class="button">
          Compare with an export
          <input class="unseen" type="file" accept=".json,application/json" onChange={chooseEarlier} />
        </label>
      </div>
      {limits.value && <Largest {...limits.value} />}
      {results.value.length > 0 && (
        <>
          <Table
            caption={`Ticks from ${SIEGE.from} on, flat out. Times in ms.`}
            columns={TICK_COLUMNS}
            part={({ ticks }) => ticks}
          />
          <Table caption="The worst tick. Times in ms." columns={WORST_COLUMNS} part={({ ticks }) => ticks} />
          <Table caption="Frames, live. Times in ms." columns={FRAME_COLUMNS} part={({ frames }) => frames} />
        </>
      )}
    </section>
  );
}
