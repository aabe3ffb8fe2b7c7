// Rows of a Markdown table, and the cells that several tables have.
import type { Creature } from '../content/creatures.ts';
import { ITEMS, type Item, type Yield } from '../content/items.ts';
import { namesOf } from '../core/table.ts';

export type Row = Record<string, string | number | undefined>;

/** A heading and its table, whose columns are the keys of its rows. It is padded as Prettier would pad it. */
export function section(title: string, rows: Row[]): string {
  const columns = Object.keys(rows[0]);
  const cells = rows.map((row) => columns.map((column) => String(row[column] ?? '')));
  const widths = columns.map((column, at) => Math.max(3, column.length, ...cells.map((line) => line[at].length)));
  const lines = [columns, widths.map((width) => '-'.repeat(width)), ...cells].map(
    (line) => `| ${line.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`,
  );
  return `## ${title}\n\n${lines.join('\n')}`;
}

export function rowsOf<Key extends string, Entry>(
  table: Record<Key, Entry>,
  rowFor: (entry: Entry, key: Key) => Row,
): Row[] {
  return namesOf(table).map((key) => rowFor(table[key], key));
}

export function named(name: string, key: string): Row {
  return { Name: name, Key: `\`${key}\`` };
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function yieldText(some: Yield): string {
  const parts = Object.entries(some).map(([item, [least, most]]) => {
    const { name } = ITEMS[item as Item];
    if (least < 0) return `sometimes ${name}`;
    return least === most ? `${most} ${name}` : `${least}–${most} ${name}`;
  });
  return parts.join(', ');
}

export function stats({ hp, attack, defence, tilesPerSecond, ranged }: Creature): Row {
  return { HP: hp, Attack: attack, Defence: defence, 'Tiles/s': tilesPerSecond, Range: ranged?.range };
}
