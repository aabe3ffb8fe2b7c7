// A save is the world's own schema, and the crowd as columns.
import * as v from 'valibot';
import { SHOT_KINDS } from '../content/shots.ts';
import { GROUNDS } from '../content/sprites.ts';
import { LIMITS } from '../protocol/setup.ts';
import { wholeNumber } from '../protocol/validation.ts';
import { WorldSchema } from '../sim/state/world.ts';

const [i8, u8, f32] = [v.instance(Int8Array), v.instance(Uint8Array), v.instance(Float32Array)];
const [i16, i32, u32] = [v.instance(Int16Array), v.instance(Int32Array), v.instance(Uint32Array)];
const field = v.object({ status: i32, flow: i8, marks: i32, heads: i32 });

/** `ground` and a shot's `kind` are places in the list of names beside them. */
const CrowdSchema = v.object({
  size: wholeNumber(16, LIMITS.mapSize),
  capacity: wholeNumber(16, Math.ceil(LIMITS.enemies * 1.05)),
  grounds: v.array(v.picklist(GROUNDS)),
  ground: u8,
  units: v.object({ x: f32, y: f32, velocity: i16, state: i8, timers: u8, hp: f32, profile: i32, id: u32 }),
  shots: v.object({
    kinds: v.array(v.picklist(SHOT_KINDS)),
    columns: v.object({ x: f32, y: f32, dx: f32, dy: f32, age: u8, flight: u8, kind: u8, shooter: i16, attack: f32 }),
  }),
  /** The flow fields, half solved. Without them the game goes on whole, but not to the same hash. */
  searches: v.optional(v.object({ quarries: f32, fields: v.array(field) })),
});

export const SaveSchema = v.object({ ...WorldSchema.entries, crowd: CrowdSchema });

export type Save = v.InferOutput<typeof SaveSchema>;
