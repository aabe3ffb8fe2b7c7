// The library's public entry, for a test to call.
import * as engine from '../../../src/engine/index.ts';

Object.assign(window, { engine });
