// The browser tests compile the WGSL with Chrome's compiler alone. Firefox's is naga, which refuses some of what that allows.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { WGSL } from 'virtual:shaders';
import { expect, test } from 'vitest';
import { initSync, WgslFrontend } from 'web-naga/web_naga.js';
import { DRAWS } from '../../src/engine/render/draws.ts';
import { testEvery } from '../every.ts';

const FOLDER = 'src/engine/shaders/';

initSync({ module: readFileSync(createRequire(import.meta.url).resolve('web-naga/web_naga_bg.wasm')) });

/** Parses and validates with naga 26, and writes the shader out again. An invalid one throws only "unreachable". */
const throughNaga = (code: string): string => WgslFrontend.new().parse(code).to_wgsl();

testEvery('naga accepts the shader of every pass', Object.keys(WGSL), (name) => {
  expect(throughNaga(WGSL[name])).toMatch(/@(vertex|compute)/);
});

test('no file that has an entry point is left out', () => {
  const passes = readdirSync(FOLDER).filter((file) => /@(vertex|compute)/.test(readFileSync(FOLDER + file, 'utf8')));
  expect(passes).not.toEqual([]);
  const checked = Object.keys(WGSL).flatMap((name) => [name].concat(DRAWS[name]?.joins ?? []));
  expect(passes.filter((file) => !checked.includes(file.replace('.wgsl', '')))).toEqual([]);
});

test.each([
  ['cannot be parsed', 'fn broken( {'],
  ['parses, but is invalid', '@vertex fn broken() -> @location(0) vec4f { return vec4f(); }'],
])('naga refuses a shader that %s', (_, code) => {
  expect(() => throughNaga(code)).toThrow();
});
