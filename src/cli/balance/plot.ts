// The results as an SVG: a panel for each measure, and in each a line for each bot.
import type { Row, Summary } from './summary.ts';

/** In pixels. */
const PANEL = { width: 300, height: 210, left: 48, right: 16, top: 30, bottom: 36 };
const ACROSS = 3;
const HEADER = 56;
/** Okabe and Ito's colours, which stay apart for the colour-blind. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#d55e00', '#cc79a7', '#56b4e9'];

type Measure = (row: Row, summary: Summary) => number;

const MEASURES: Record<string, Measure> = {
  'Survived, %': ({ survivors }, { games }) => (100 * survivors) / games,
  Level: ({ level }) => level,
  'Lowest hut HP': ({ hutHp }) => hutHp,
  'Fight, s': ({ fightSeconds }) => fightSeconds,
  'Hut struck, %': ({ struck }, { games }) => (100 * struck) / games,
  Fury: ({ fury }) => fury,
  Zombies: ({ zombies }) => zombies,
  Coins: ({ coins }) => coins,
  'Wood, stone and iron': ({ wood, stone, iron }) => wood + stone + iron,
};

function label(x: number, y: number, text: string | number, style = 'text-anchor="middle"'): string {
  return `<text x="${x}" y="${y}" ${style}>${text}</text>`;
}

/** Round numbers from 0 up to one that is at least `most`. */
function ticksTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / 5)));
  const stride = [1, 2, 5, 10].map((times) => times * power).find((each) => each * 5 >= most)!;
  return Array.from({ length: Math.max(1, Math.ceil(most / stride)) + 1 }, (_, index) => index * stride);
}

function panel(title: string, measure: Measure, summaries: Summary[], stageName: string): string {
  const { width, height, left, right, top, bottom } = PANEL;
  const stages = [...new Set(summaries.flatMap(({ rows }) => rows.map(({ stage }) => stage)))].sort((a, b) => a - b);
  const ticks = ticksTo(Math.max(...summaries.flatMap((summary) => summary.rows.map((row) => measure(row, summary)))));
  const xOf = (stage: number): number =>
    Math.round(left + ((width - left - right) * (stages.indexOf(stage) + 0.5)) / stages.length);
  const yOf = (value: number): number =>
    Math.round(height - bottom - ((height - top - bottom) * value) / ticks.at(-1)!);
  const lines = summaries.map((summary, index) => {
    const points = summary.rows.map((row) => [xOf(row.stage), yOf(measure(row, summary))]);
    const dots = points.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="2"/>`).join('');
    const colour = COLOURS[index % COLOURS.length];
    return `<g stroke="${colour}" fill="${colour}" stroke-width="2"><polyline fill="none" points="${points.join(' ')}"/>${dots}</g>`;
  });
  return [
    label(left, top - 12, title, 'font-weight="bold"'),
    ...ticks.map((tick) => `<path d="M${left} ${yOf(tick)}H${width - right}" stroke="#ddd"/>`),
    ...ticks.map((tick) => label(left - 6, yOf(tick) + 4, tick, 'text-anchor="end"')),
    ...stages.map((stage) => label(xOf(stage), height - bottom + 15, stage)),
    label((left + width - right) / 2, height - 6, stageName),
    ...lines,
  ].join('\n');
}

export function plot(title: string, summaries: Summary[], stageName: string): string {
  const panels = Object.entries(MEASURES).map(([name, measure], index) => {
    const [x, y] = [(index % ACROSS) * PANEL.width, HEADER + Math.floor(index / ACROSS) * PANEL.height];
    return `<g transform="translate(${x} ${y})">\n${panel(name, measure, summaries, stageName)}\n</g>`;
  });
  const legend = summaries.map(({ bot }, index) =>
    label(PANEL.left + index * 140, 46, `● ${bot}`, `fill="${COLOURS[index % COLOURS.length]}" font-weight="bold"`),
  );
  const [width, height] = [ACROSS * PANEL.width, HEADER + Math.ceil(panels.length / ACROSS) * PANEL.height];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    label(PANEL.left, 24, title, 'font-size="16" font-weight="bold"'),
    ...legend,
    ...panels,
    '</svg>\n',
  ].join('\n');
}
