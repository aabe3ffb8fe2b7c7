import type { JSX } from 'preact';
import { compare, machineDifferences, NOISE, type Change, type Comparison } from '../../suite/comparison.ts';
import { figure } from '../../suite/format.ts';
import { describeLimit } from '../../suite/ramp.ts';
import { earlier, limits, machine, results } from '../state.ts';

const PERCENT = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' });

function Cell({ change }: { change: Change }): JSX.Element {
  return (
    <td>
      <div class="quiet">{change.measure}</div>
      {figure(change.earlier)} → {figure(change.now)}{' '}
      <span class={change.verdict}>{change.earlier > 0 && PERCENT.format(change.now / change.earlier - 1)}</span>
    </td>
  );
}

function Row({ result, match }: Comparison): JSX.Element {
  return (
    <tr>
      <th scope="row">{result.name}</th>
      {match ? (
        <td class={match.sameHash ? 'quiet' : 'caution'}>{match.sameHash ? 'same hash' : 'different hash'}</td>
      ) : (
        <td class="quiet">
          not in the export on {result.ticks.threads === 1 ? 'one thread' : `${result.ticks.threads} threads`}
        </td>
      )}
      {match?.changes.map((change) => (
        <Cell key={change.measure} change={change} />
      ))}
    </tr>
  );
}

export function Compared(): JSX.Element | null {
  const then = earlier.value;
  if (!then) return null;
  const differences = machine.value ? machineDifferences(then.machine, machine.value) : [];
  return (
    <section aria-label="Comparison">
      <h2>
        Compared{' '}
        <small>
          with {then.machine.name}, {new Date(then.date).toLocaleString()}
        </small>
      </h2>
      {differences.length > 0 && <p class="caution">That export has a different {differences.join(', ')}.</p>}
      {then.limits && limits.value && (
        <p>
          Largest horde at 30 Hz and 60 fps: {describeLimit(then.limits.both)} → {describeLimit(limits.value.both)}. At
          30 Hz alone: {describeLimit(then.limits.ticks)} → {describeLimit(limits.value.ticks)}.
        </p>
      )}
      <div class="scroll">
        <table>
          <caption>
            {results.value.length > 0
              ? `Earlier → now. A change within ${NOISE * 100}% is not coloured.`
              : 'Run a preset to compare it.'}
          </caption>
          <tbody>
            {compare(then.results, results.value).map((comparison, index) => (
              <Row key={index} {...comparison} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
