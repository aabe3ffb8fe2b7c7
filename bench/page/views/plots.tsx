import { effect, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import { TICKS_PER_SECOND } from '../../../src/core/time.ts';
import { figure } from '../../suite/format.ts';
import { spreadOf } from '../../suite/statistics.ts';
import { COLOURS } from '../colours.ts';
import { intervalTrace, mainTrace, tickTrace } from '../traces.ts';

interface PlotProps {
  title: string;
  colour: string;
  trace: ReadonlySignal<number[]>;
  /** Drawn as a dashed line once the samples come near it. */
  budgetMs: number;
}

function optionsFor(colour: string): uPlot.Options {
  return {
    width: 0,
    height: 0,
    padding: [8, 4, 8, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, (most || 1) * 1.1] } },
    axes: [
      { show: false },
      {
        stroke: COLOURS.quiet,
        size: 44,
        space: 22,
        font: '11px monospace',
        grid: { stroke: COLOURS.line, width: 1 },
        ticks: { show: false },
      },
    ],
    series: [
      {},
      { stroke: colour, fill: `${colour}22`, points: { show: false } },
      { stroke: COLOURS.caution, dash: [4, 4], auto: false, points: { show: false } },
    ],
  };
}

function Percentiles({ trace }: Pick<PlotProps, 'trace'>): JSX.Element | null {
  if (trace.value.length === 0) return null;
  const { p50, p95, p99 } = spreadOf(trace.value);
  return (
    <span class="quiet">
      p50 <b>{figure(p50)}</b> p95 <b>{figure(p95)}</b> p99 <b>{figure(p99)}</b>
    </span>
  );
}

function Plot({ title, colour, trace, budgetMs }: PlotProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const plot = new uPlot(optionsFor(colour), [], frame.current!);
    const sizer = new ResizeObserver(([{ contentRect }]) => plot.setSize(contentRect));
    sizer.observe(frame.current!);
    const stop = effect(() => plot.setData([[...trace.value.keys()], trace.value, trace.value.map(() => budgetMs)]));
    return () => {
      stop();
      sizer.disconnect();
      plot.destroy();
    };
  }, [colour, trace, budgetMs]);
  return (
    <figure>
      <figcaption>
        <span style={{ color: colour }}>{title}</span>
        <Percentiles trace={trace} />
      </figcaption>
      <div class="plot" ref={frame} />
    </figure>
  );
}

export function Plots(): JSX.Element {
  return (
    <section class="plots" aria-label="Live plots">
      <Plot title="Tick, ms" colour={COLOURS.tick} trace={tickTrace} budgetMs={1000 / TICKS_PER_SECOND} />
      <Plot title="Frame interval, ms" colour={COLOURS.frame} trace={intervalTrace} budgetMs={1000 / 60} />
      <Plot title="Main thread, ms" colour={COLOURS.main} trace={mainTrace} budgetMs={1000 / 60} />
    </section>
  );
}
