import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readExport } from '../../bench/suite/export-file.ts';
import { exportOf } from '../../bench/suite/results.ts';
import { framesOf, MACHINE, resultOf, ticksOf } from './sample-results.ts';

const EXPORT = exportOf({
  machine: { ...MACHINE, name: 'Zoë’s desk' },
  results: [resultOf(ticksOf(2), framesOf(16))],
  limits: { ticks: 1000, frames: 100, both: 100 },
});
const TEXT = JSON.stringify(EXPORT);
const ON_WINDOWS = `\uFEFF${JSON.stringify(EXPORT, null, 2).replaceAll('\n', '\r\n')}\r\n`;

test.each([
  ['as it was written', TEXT],
  ['with a byte order mark and CRLF', ON_WINDOWS],
  ["as UTF-16 by PowerShell's >", Buffer.from(ON_WINDOWS, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(ON_WINDOWS, 'utf16le').swap16()],
])('an export that is saved %s reads back whole', async (_, contents) => {
  expect(await readExport(new Blob([contents]))).toEqual(EXPORT);
});

test.each([
  ['that is empty', '\r\n', 'It is empty.'],
  ['of prose', 'tick 3 ms', "It is not JSON. Choose a file from Export JSON, or from the runner's --json."],
  ['that is a picture', readFileSync('docs/pictures/co-op.png'), /^It is not JSON\. Choose/],
  ['that is a save', readFileSync('tests/save/fixtures/2-campaign.gravemoon'), 'It is a save of the game'],
  ['that is gzipped', gzipSync(TEXT), 'It is compressed. Unpack it first.'],
  ['that is too large', ' '.repeat(2 ** 23 + 1), 'It is larger than'],
  ['cut short', TEXT.slice(0, 40), 'It is a bench export, but cut short or damaged.'],
  ['of something else', '{"name":"gravemoon"}', 'It is JSON, but not a bench export.'],
  ['holding null', 'null', 'It is JSON, but not a bench export.'],
  ['of a later format', TEXT.replace('bench/1', 'bench/2'), 'Its format is gravemoon-bench/2, and this release reads'],
  ['with a time below zero', TEXT.replace('"p95":2', '"p95":-2'), 'damaged: results.0.ticks.ms.p95 cannot be -2.'],
  ['with a field lost', TEXT.replace('"cores"', '"hearts"'), 'damaged: machine.cores is missing.'],
])('a file %s is refused with the cause', async (_, contents, cause) => {
  await expect(readExport(new Blob([contents]))).rejects.toThrow(cause);
});
