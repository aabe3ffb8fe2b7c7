import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LAYERS } from '../../src/tools/lint/layers.js';

test("the manual's picture of the layers is the linter's", () => {
  const lines = readFileSync('docs/contributors/architecture.md', 'utf8')
    .split('## Layers')[1]
    .split('```')[1]
    .trim()
    .split('\n');
  const [folders, , ...rows] = lines.map((line) => line.split('│').map((cell) => cell.trim().replaceAll(/ +/g, ' ')));
  expect(folders).toContain('src');
  for (const [column, folder] of folders.entries()) {
    const drawn = rows.map((row) => row[column]).filter(Boolean);
    expect(drawn.toReversed(), folder).toEqual(LAYERS[folder]);
  }
});
