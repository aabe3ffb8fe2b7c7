// The crowd as instances: row n is instance n, so threads can share the work. The loop itself is a SIMD kernel.
import { CREATURES } from '../content/creatures.ts';
import { CLIPS, FIRST_FRAME, type Clip } from '../content/sprites.ts';
import { namesOf, tableOf } from '../core/table.ts';
import { tintBits } from '../protocol/instance.ts';
import type { Crowd, Job, Split } from '../sim/crowd/crowd.ts';
import { isHostile, maxHpOf } from '../sim/units.ts';
import type { Profile, World } from '../sim/world.ts';

/** A clip's whole length, in the kernel's units of progress. */
const WHOLE_CLIP = 65_536;
const IDLE_TICKS = 32;
const FLASHING = tintBits('flash');
const QUICKENED = tintBits('quickened');

/** Every creature's clips lie in the same order, so any one of them shows where each starts. */
const clipOf = (clip: Clip): number => FIRST_FRAME[`rat.${clip}`] - FIRST_FRAME['rat.idle'] + 256 * CLIPS[clip];
const [IDLE, WALK, ATTACK, RISE] = (['idle', 'walk', 'attack', 'rise'] as const).map(clipOf);

/** Slots of `Crowd.looks` before the profiles' rows: what the threads need to know of the frame being packed. */
const INSTANCES_AT = 0;
const TICK = 1;
const LOOK_WORDS = 4;

const FIRST_FRAMES = tableOf(namesOf(CREATURES), (kind) => FIRST_FRAME[`${kind}.idle`]);

export function firstFrameOf({ kind, giant }: Profile): number {
  return giant ? FIRST_FRAME['champion.idle'] : FIRST_FRAMES[kind];
}

/** Writes how a profile looks where the kernel reads it. The quick take quicker steps. */
function describe({ looks }: Crowd, profile: Profile, index: number): void {
  const at = (index + 1) * LOOK_WORDS;
  looks[at] = firstFrameOf(profile);
  looks[at + 1] = tintBits(isHostile(profile) ? 'foe' : profile.origin === 'raised' ? 'spectral' : 'friend');
  looks[at + 2] = WHOLE_CLIP * (0.026 + 0.01 * CREATURES[profile.kind].tilesPerSecond);
  new Float32Array(looks.buffer, looks.byteOffset, looks.length)[at + 3] = maxHpOf(profile);
}

/** Bands meet on a multiple of four rows, which the kernel writes together. The last takes the newcomers. */
export const packLines: Job = (crowd, top, bottom) => {
  const { kernels, lineStarts, looks } = crowd;
  const end = bottom === crowd.size ? crowd.count : lineStarts[bottom] & ~3;
  const table = looks.byteOffset + LOOK_WORDS * 4;
  kernels.bindClips(IDLE, WALK, ATTACK, RISE, WHOLE_CLIP / IDLE_TICKS, FLASHING, QUICKENED);
  kernels.pack(crowd.bankAt, table, looks[INSTANCES_AT], lineStarts[top] & ~3, end, looks[TICK]);
};

/** Packs one world's units. `instances` must lie in the crowd's memory. */
export function unitPacker(world: World): (instances: Uint32Array, split: Split) => void {
  const { crowd, profiles } = world;
  let described = 0;
  return (instances, split) => {
    for (; described < profiles.length; described++) describe(crowd, profiles[described], described);
    crowd.looks[INSTANCES_AT] = instances.byteOffset;
    crowd.looks[TICK] = world.tick;
    split(packLines, crowd, 0);
  };
}
