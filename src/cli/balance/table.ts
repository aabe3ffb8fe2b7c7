// A bot's results for the terminal, with survival drawn as a bar.
import { median } from './median.ts';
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
];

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
