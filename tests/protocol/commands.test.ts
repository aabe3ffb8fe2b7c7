import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CommandSchema } from '../../src/protocol/commands.ts';

test("the console's page names every command", () => {
  const named = new Set(readFileSync('docs/console.md', 'utf8').match(/[A-Z_]+/g));
  const types = CommandSchema.options.map(({ entries }) => entries.type.literal);
  expect(types.filter((type) => !named.has(type))).toEqual([]);
});
