import * as v from 'valibot';
import type { Saved, SaveSummary, UnpackedFile } from '../protocol/saves.ts';
import { describeIssue } from '../protocol/validation.ts';
import { dateOf } from '../sim/mechanics/calendar.ts';
import { highestLevel } from '../sim/mechanics/players/experience.ts';
import { runOf } from '../sim/mechanics/run.ts';
import type { World } from '../sim/state/world.ts';
import { bytesOfColumns, decode, encode } from './document.ts';
import { damaged, FileFault, seal, unseal } from './file.ts';
import { migrate, SAVE_VERSION } from './migrations.ts';
import { restore } from './restore.ts';
import { SaveSchema, type Save } from './schema.ts';
import { crowdSnapshotOf, snapshotOf } from './snapshot.ts';

/** For the text of a save, and for the units that come in before it is made. */
const SPARE_BYTES = 2 * 2 ** 20;

/** The name of some content that this release lacks, if that is the fault. The checksum says that it is no accident. */
function unknownName({ type, input, issues }: v.BaseIssue<unknown>): string | undefined {
  const isName = (type === 'picklist' || type === 'variant') && typeof input === 'string' && /^\w{1,40}$/.test(input);
  return isName ? input : issues?.map(unknownName).find(Boolean);
}

/** Returns data as its schema types it, or throws that the file is damaged or newer, naming the first fault. */
export function understood<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const name = unknownName(result.issues[0]);
  if (name) throw new FileFault(`This file is from a newer release of Gravemoon: this one knows no "${name}".`);
  throw damaged(`${describeIssue(result.issues[0]).slice(0, 200)}.`);
}

export function summaryOf(world: World): SaveSummary {
  const { scenario, tick, endless } = world;
  const { pace, seed, outcome } = world.game;
  const { week, day, hour } = dateOf(world.calendar.clock);
  const level = highestLevel(world);
  return { scenario, ...runOf(world), pace, seed, tick, week, day, hour, level, outcome, wave: endless?.wave };
}

/** The contents of a save, before they are packed. */
export function encodeWorld(world: World, room?: ArrayBuffer): Uint8Array<ArrayBuffer> {
  return encode(snapshotOf(world), room);
}

/** A little more than the contents of a horde's save will take in the next few seconds. */
export function roomForSave(world: World): number {
  return bytesOfColumns(crowdSnapshotOf(world)) + SPARE_BYTES;
}

function decodeSave(contents: Uint8Array<ArrayBuffer>, version: number): Save {
  const older = decode(contents);
  let newest: unknown;
  try {
    newest = migrate(older, version);
  } catch (error) {
    throw damaged(`it is not a whole save of format ${version}.`, error);
  }
  return understood(SaveSchema, newest);
}

export function decodeWorld(contents: Uint8Array<ArrayBuffer>, version = SAVE_VERSION): World {
  return restore(decodeSave(contents, version));
}

export function unpackedSave(world: World, room?: ArrayBuffer): UnpackedFile {
  return { kind: 'save', version: SAVE_VERSION, contents: encodeWorld(world, room) };
}

/** Copies the world at once, and packs the copy while play goes on. */
export async function writeSave(world: World): Promise<Saved> {
  const summary = summaryOf(world);
  return { summary, bytes: await seal(unpackedSave(world)) };
}

/** Rejects with a `FileFault` that says whether the file is damaged, too large, not a save, or from a newer release. */
export async function readSave(bytes: Uint8Array): Promise<World> {
  const { version, contents } = await unseal('save', SAVE_VERSION, bytes);
  return decodeWorld(contents, version);
}

/** As `readSave`, for one who only reads it: no world is built, and no contradiction is looked for. */
export async function peekAtSave(bytes: Uint8Array): Promise<Save> {
  const { version, contents } = await unseal('save', SAVE_VERSION, bytes);
  return decodeSave(contents, version);
}
