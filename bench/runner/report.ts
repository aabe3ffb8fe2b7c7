// The tables that the runner prints. Each is left out when nothing in it was measured.
import { namesOf } from '../../src/core/table.ts';
import { FRAME_COLUMNS, TICK_COLUMNS, WORST_COLUMNS, type Columns } from '../suite/columns.ts';
import { bytes, count, figure } from '../suite/format.ts';
import { CROWD_NAMES, PAINTER_NAMES, type DrawCost } from '../suite/peer-script.ts';
import { describeLimit, LIMIT_LABELS } from '../suite/ramp.ts';
import { isSoftware, type BenchExport, type FrameResult, type Machine, type TickResult } from '../suite/results.ts';
import type { Sizes } from './options.ts';
import { typical, type Round } from './round.ts';
import type { Outcome } from './ratios.ts';

const SIZE_NAMES = ['small', 'middle', 'large'] as const;

/** A row's name, and what fills it if that was measured. */
type Named<Row> = [name: string, row: Row | undefined];
type MsByPart = Record<string, number>;

/** In Markdown, padded so that it reads in a terminal too. */
function table<Row>(title: string, columns: Columns<Row>, named: Named<Row>[]): string {
  const cells = Object.values(columns);
  const body = named.flatMap(([name, row]) => (row === undefined ? [] : [[name, ...cells.map((cell) => cell(row))]]));
  if (body.length === 0) return '';
  const head = ['', ...Object.keys(columns)];
  const widths = head.map((_, column) => Math.max(3, ...[head, ...body].map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column === 0 ? '-' : ':').padStart(width, '-'));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return [`## ${title}\n`, ...[head, rule, ...body].map((row) => `| ${row.map(pad).join(' | ')} |`)].join('\n');
}

function partsTable(title: string, named: Named<MsByPart>[]): string {
  const parts = new Set(named.flatMap(([, ms]) => Object.keys(ms ?? {})));
  const columns: Columns<MsByPart> = {};
  for (const part of parts) columns[part] = (ms) => (part in ms ? ms[part].toFixed(3) : '');
  return parts.size > 0 ? table(title, columns, named) : '';
}

function heading({ name, cores, browser, adapters }: Machine, rounds: Round[]): string {
  const suiteRuns = rounds.filter(({ suite }) => Object.keys(suite).length > 0).length;
  const describe = (adapter: string | null): string =>
    (adapter ?? 'none') + (isSoftware(adapter ?? '') ? ' (software)' : '');
  return [
    '# Gravemoon bench\n',
    `- Runs: ${rounds.length}, of which ${suiteRuns} included the suite. Figures are medians.`,
    `- Machine: ${name}, ${cores} cores`,
    `- Browser: ${browser}`,
    `- WebGPU: ${describe(adapters.webgpu)}`,
    `- WebGL2: ${describe(adapters.webgl2)}`,
  ].join('\n');
}

function trialTables({ results }: BenchExport, rounds: Round[], sizes: Sizes): string[] {
  const tick = (name: string, read: (round: Round) => TickResult | undefined): Named<TickResult> => [
    name,
    typical(rounds, read, ({ ms }) => ms.p50),
  ];
  const ticks: Named<TickResult>[] = [
    ...results.map((result): Named<TickResult> => [result.name, result.ticks]),
    ...SIZE_NAMES.map((size) => tick(`${count(sizes[size])}, one thread`, (round) => round.oneThread[size])),
    tick(`${count(sizes.large)}, two threads`, (round) => round.twoThreads),
    tick(`${count(sizes.middle)}, mixed`, (round) => round.mixed),
    tick(`${count(sizes.small)}, loose`, (round) => round.loose),
    tick(`${count(sizes.small)}, pressed`, (round) => round.pressed),
    tick(`${count(sizes.large)}, played`, (round) => round.played.siege),
    tick('Endless Night, played', (round) => round.played.night),
    tick('large farm, played', (round) => round.played.farm),
  ];
  const phases = ticks.map(([name, result]): Named<MsByPart> => [name, result?.phaseMs]);
  const frames = results.map((result): Named<FrameResult> => [result.name, result.frames]);
  const passes = frames.map(([name, result]): Named<MsByPart> => [name, result?.gpuPassMs]);
  return [
    table('Ticks, flat out (ms)', { ticks: ({ from, to }) => `${from}–${to}`, ...TICK_COLUMNS }, ticks),
    partsTable('Simulation phases (mean ms)', phases),
    table('The worst tick (ms)', WORST_COLUMNS, ticks),
    table('Frames, live (ms)', FRAME_COLUMNS, frames),
    partsTable('GPU passes (mean ms)', passes),
  ];
}

function garbageTable(rounds: Round[], sizes: Sizes): string {
  const rows = SIZE_NAMES.flatMap((size): Named<number>[] => [
    [`a tick of ${count(sizes[size])}`, typical(rounds, (round) => round.tickGarbage[size])],
    [`a frame of ${count(sizes[size])}`, typical(rounds, (round) => round.frameGarbage[size])],
  ]);
  return table('JavaScript garbage', { allocated: bytes }, rows);
}

const CROWD_COLUMNS: Columns<{ agents: number; ms: number }> = {
  agents: ({ agents }) => count(agents),
  'tick, ms': ({ ms }) => figure(ms),
  'ns/agent': ({ agents, ms }) => figure((ms * 1e6) / agents),
};

function crowdTable(rounds: Round[], sizes: Sizes): string {
  const rows = SIZE_NAMES.flatMap((size) =>
    namesOf(CROWD_NAMES).map((name): Named<{ agents: number; ms: number }> => {
      const ms = typical(rounds, (round) => round.crowdMs[name][size]);
      return [CROWD_NAMES[name], ms === undefined ? undefined : { agents: sizes[size], ms }];
    }),
  );
  return table('Crowds that only walk', CROWD_COLUMNS, rows);
}

const DRAW_COLUMNS: Columns<Partial<DrawCost>> = {
  'main thread': ({ mainMs }) => figure(mainMs ?? NaN),
  'until drawn': ({ drawnMs }) => (drawnMs === undefined ? '' : figure(drawnMs)),
};

function drawTable(rounds: Round[], sizes: Sizes): string {
  const row = (name: string, read: (round: Round) => Partial<DrawCost> | undefined): Named<Partial<DrawCost>> => {
    const [mainMs, drawnMs] = (['mainMs', 'drawnMs'] as const).map((ms) => typical(rounds, (each) => read(each)?.[ms]));
    return [name, mainMs === undefined ? undefined : { mainMs, drawnMs }];
  };
  return table(`${count(sizes.middle)} sprites (mean ms a frame)`, DRAW_COLUMNS, [
    ...namesOf(PAINTER_NAMES).map((name) => row(PAINTER_NAMES[name], ({ draw }) => draw[name])),
    row('Gravemoon, the whole game', (round) => ({ mainMs: round.gameMainMs })),
  ]);
}

const RATIO_COLUMNS: Columns<Outcome> = {
  measured: ({ value = NaN, unit }) => figure(value) + unit,
  'each run': ({ values }) => values.map(figure).join(', '),
};

export function report(summary: BenchExport, rounds: Round[], outcomes: Outcome[], sizes: Sizes): string {
  const limits = LIMIT_LABELS.map(([limit, label]): Named<number> => [label, summary.limits?.[limit]]);
  const ratios = outcomes.map((ratio): Named<Outcome> => [ratio.name, ratio.value === undefined ? undefined : ratio]);
  const sections = [
    heading(summary.machine, rounds),
    ...trialTables(summary, rounds, sizes),
    table('Largest horde', { enemies: describeLimit }, limits),
    garbageTable(rounds, sizes),
    crowdTable(rounds, sizes),
    drawTable(rounds, sizes),
    table('Ratios', RATIO_COLUMNS, ratios),
  ];
  return sections.filter(Boolean).join('\n\n');
}
