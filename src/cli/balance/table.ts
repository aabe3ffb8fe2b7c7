// A bot's results for the terminal, with survival drawn as a bar.
import type { Row, Summary } from './summary.ts';

const BAR_CELLS = 20;
const COLUMNS: [heading: string, measure: keyof Row][] = [
  ['level', 'level'],
  ['hut HP', 'hutHp'],
  ['zombies', 'zombies'],
  ['coins', 'coins'],
  ['wood', 'wood'],
  ['stone', 'stone'],
  ['iron', 'iron'],
  ['lull, h', 'lullHours'],
];

function line(stage: string, bar: string, survivors: string, cells: (string | number)[]): string {
  const measures = cells.map((cell) => String(cell).padStart(8)).join('');
  return `${stage.padStart(6)}  ${bar.padEnd(BAR_CELLS)}${survivors.padStart(8)}${measures}`;
}

export function tabulate({ bot, games, rows, falls }: Summary, stageName: string): string {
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
  return [bot, line(stageName, 'survived', '', headings), ...body, ...losses].join('\n');
}
