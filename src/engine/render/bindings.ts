// Every resource has one name and one number in all shaders: its binding in WebGPU, and its texture unit in WebGL2.
import { tableOf } from '../../core/table.ts';

const BINDING_NAMES = [
  'view',
  'atlas',
  'frames',
  'noise',
  'clamped',
  'repeating',
  'tiles',
  'lightMap',
  'scene',
  'instances',
  'impostors',
  'runs',
  'blockTotals',
  'visible',
  'visibleCount',
  'indirect',
] as const;
export type BindingName = (typeof BINDING_NAMES)[number];

export const BINDINGS = tableOf(BINDING_NAMES, (name) => BINDING_NAMES.indexOf(name));
