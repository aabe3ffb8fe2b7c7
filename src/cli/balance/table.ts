// A bot's results for the terminal, with survival drawn as a bar.
import { FINAL_WEEK } from '../../content/calendar.ts';
import { median } from './median.ts';
import type { StageResult } from './play.ts';
import { JUDGED_FROM, type Row, type Summary } from './summary.ts';

const BAR_CELLS = 20;
const COLUMNS: [heading: string, measure: keyof Row][] = [
  ['level', 'level'],
  ['hut HP', 'hutHp'],
  ['struck', 'struck'],
  ['fight, s', 'fightSeconds'],
  ['fury', 'fury'],
  ['alive', 'mostAlive'],
  ['at walls', 'atWalls'],
  ['zombies', 'zombies'],
  ['coins', 'coins'],
  ['wood', 'wood'],
  ['stone', 'stone'],
  ['iron', 'iron'],
  ['lull, h', 'lullHours'],
  ['minutes', 'minutes'],
];
const PACING_COLUMNS: typeof COLUMNS = [
  ['chores', 'chores'],
  ['new', 'firsts'],
  ['fewest', 'fewestFirsts'],
  ['income', 'income'],
  ['unspent', 'unspent'],
  ['weeks', 'hoard'],
  ['most', 'mostHoard'],
];
/** A kind is a real part of an army from this share of it. */
const TENTH = 0.1;

function line(stage: string, bar: string, survivors: string, cells: (string | number)[]): string {
  const measures = cells.map((cell) => String(cell).padStart(9)).join('');
  return `${stage.padStart(6)}  ${bar.padEnd(BAR_CELLS)}${survivors.padStart(8)}${measures}`;
}

function sumUp({ games, wins, fights }: Summary, stageName: string): string[] {
  const won = `  never fell in ${wins} of ${games} seeds`;
  if (fights.length === 0) return [won];
  const lengths = fights.map(({ fightSeconds }) => fightSeconds);
  const struck = fights.filter(({ hutStruck }) => hutStruck).length;
  const span = `${Math.min(...lengths)} to ${Math.max(...lengths)} s (median ${Math.round(median(lengths))})`;
  return [
    won,
    `  from ${stageName} ${JUDGED_FROM}: fights of ${span}, and the hut struck in ${struck} of ${fights.length}`,
  ];
}

export function tabulate(summary: Summary, stageName: string): string {
  const { bot, games, rows, falls } = summary;
  const headings = COLUMNS.map(([heading]) => heading);
  const body = rows.map((row) => {
    const bar = '█'.repeat(Math.round((BAR_CELLS * row.survivors) / games)).padEnd(BAR_CELLS, '·');
    const cells = COLUMNS.map(([, measure]) => row[measure]);
    return line(String(row.stage), bar, `${row.survivors}/${games}`, cells);
  });
  const losses = [...new Set(falls.map(({ stage }) => stage))].map((stage) => {
    const seeds = falls.filter((fall) => fall.stage === stage).map(({ seed }) => seed);
    return `  fell in ${stageName} ${stage}: seed ${seeds.join(', ')}`;
  });
  return [bot, line(stageName, 'survived', '', headings), ...body, ...losses, ...sumUp(summary, stageName)].join('\n');
}

function spanOf(values: number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? String(least) : `${least} to ${most}`;
}

function sharesOf({ army }: StageResult): number[] {
  const size = Object.values(army).reduce((sum, count) => sum + count, 0);
  return Object.values(army).map((count) => count / size);
}

function sumUpFinals({ finals }: Summary): string[] {
  if (finals.length === 0) return [];
  const commonest = spanOf(finals.map((final) => Math.round(100 * Math.max(0, ...sharesOf(final)))));
  const kinds = spanOf(finals.map((final) => sharesOf(final).filter((share) => share >= TENTH).length));
  const hours = finals.filter(({ survived }) => survived).map(({ minutes }) => Math.round(minutes / 0.6) / 100);
  return [
    `  army in week ${FINAL_WEEK}: the commonest kind is ${commonest}%, and ${kinds} kinds are a tenth or more`,
    ...(hours.length > 0 ? [`  won in ${spanOf(hours)} hours`] : []),
  ];
}

/** What only a whole campaign shows. */
export function tabulatePacing(summary: Summary): string {
  const cellsOf = (week: string | number, cells: (string | number)[]): string =>
    String(week).padStart(6) + cells.map((cell) => String(cell).padStart(9)).join('');
  const headings = PACING_COLUMNS.map(([heading]) => heading);
  const body = summary.rows.map((row) =>
    cellsOf(
      row.stage,
      PACING_COLUMNS.map(([, measure]) => row[measure]),
    ),
  );
  return [cellsOf('week', headings), ...body, ...sumUpFinals(summary)].join('\n');
}
