import type { JSX } from 'preact';
import { count, figure } from '../../suite/format.ts';
import { causeOf, type WorstTick } from '../../suite/results.ts';
import { COLOURS } from '../colours.ts';
import { selected } from '../state.ts';

interface BarsProps {
  title: string;
  colour: string;
  ms: Record<string, number>;
  /** Follows their sum. */
  note?: string;
}

function Bars({ title, colour, ms, note = ' on average' }: BarsProps): JSX.Element {
  const parts = Object.entries(ms);
  const total = parts.reduce((sum, [, time]) => sum + time, 0);
  return (
    <table class="bars">
      <caption>
        {title}: {parts.length > 0 ? `${figure(total)} ms${note}` : 'the adapter gave no timings'}
      </caption>
      <tbody>
        {parts.map(([name, time]) => {
          const percent = total > 0 ? (100 * time) / total : 0;
          return (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{time.toFixed(3)}</td>
              <td class="quiet">{percent.toFixed(0)}%</td>
              <td>
                <div style={{ width: `${percent}%`, background: colour }} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Worst({ worst }: { worst: WorstTick }): JSX.Element {
  const delays = Object.fromEntries(worst.delays.map(({ cause, ms }) => [cause, ms]));
  return (
    <Bars
      title={`Worst tick, number ${count(worst.tick)}`}
      colour={COLOURS.tick}
      ms={{ ...delays, ...worst.phaseMs }}
      note={`. Cause: ${causeOf(worst)}`}
    />
  );
}

export function Breakdown(): JSX.Element | null {
  if (!selected.value) return null;
  const { name, ticks, frames } = selected.value;
  return (
    <section>
      <h2>
        Where the time goes <small>{name}</small>
      </h2>
      <div class="breakdown">
        <Bars title="Simulation phases" colour={COLOURS.tick} ms={ticks.phaseMs} />
        {ticks.worst && <Worst worst={ticks.worst} />}
        {frames && (
          <Bars title={`GPU passes at ${frames.width}×${frames.height}`} colour={COLOURS.frame} ms={frames.gpuPassMs} />
        )}
        {frames && <Bars title="Main thread" colour={COLOURS.main} ms={frames.mainPhaseMs} />}
      </div>
    </section>
  );
}
