// Scripts are written from docs/scripting/console.md, so it and the schema must agree.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { CommandSchema } from '../../src/protocol/commands.ts';
import { testEvery } from '../every.ts';

const SCHEMAS = new Map(CommandSchema.options.map(({ entries }) => [entries.type.literal, entries]));
const SHOWN = new Map(
  [...readFileSync('docs/scripting/console.md', 'utf8').matchAll(/`\{ type: '(\w+)'([\w,? ]*)\}`/g)].map(
    ([, type, fields]) => [type, fields.match(/[\w?]+/g) ?? []],
  ),
);
/** The page tells of these once, for all commands or for all chores. */
const COMMON_FIELDS = ['type', 'player', 'queue'];

testEvery('the manual shows a command with its fields, and marks the optional ones', [...SCHEMAS.keys()], (type) => {
  const fields = Object.entries(SCHEMAS.get(type))
    .filter(([name]) => !COMMON_FIELDS.includes(name))
    .map(([name, schema]) => (schema.type === 'optional' ? `${name}?` : name));
  expect(SHOWN.get(type)?.toSorted()).toEqual(fields.sort());
});

testEvery('a command that the manual shows exists', [...SHOWN.keys()], (type) => expect(SCHEMAS.has(type)).toBe(true));
