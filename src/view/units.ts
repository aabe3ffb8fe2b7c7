// How each profile of the crowd is drawn.
import { VERMIN } from '../content/bosses.ts';
import { CREATURES, isZombieKind, type EnemyKind } from '../content/creatures.ts';
import { modeOf } from '../content/modes.ts';
import { CLIPS, FIGURE_NAMES, figureOf, FIRST_FRAME, type Clip } from '../content/sprites.ts';
import { tintBits } from '../content/tints.ts';
import { tableOf } from '../core/table.ts';
import type { Frame, ViewRequest } from '../engine/formats.ts';
import { packUnits, setClips, setLook, type Clips, type Crowd, type Split } from '../engine/simulation.ts';
import { RISING_TICKS, STRIKING_TICKS } from '../sim/mechanics/crowd/poses.ts';
import { behaviourOfProfile, isHostile, maxHpOf } from '../sim/mechanics/units.ts';
import type { Profile } from '../sim/state/battle.ts';
import type { World } from '../sim/state/world.ts';

export const IDLE_TICKS = 32;

/** Every creature's clips lie in the same order, so any one of them shows where each starts. */
function clipOf(clip: Clip, ticks = 0): Clips['idle'] {
  return { offset: FIRST_FRAME[`rat.${clip}`] - FIRST_FRAME['rat.idle'], frames: CLIPS[clip], ticks };
}

const UNIT_CLIPS: Clips = {
  idle: clipOf('idle', IDLE_TICKS),
  walk: clipOf('walk'),
  poses: [clipOf('attack', STRIKING_TICKS), clipOf('rise', RISING_TICKS)],
  flashTint: tintBits('flash'),
  hasteTint: tintBits('quickened'),
  slowTint: tintBits('cold'),
};

const FIRST_FRAMES = tableOf(FIGURE_NAMES, (figure) => FIRST_FRAME[`${figure}.idle`]);

export function firstFrameOf({ kind, giant, own }: Profile): number {
  return FIRST_FRAMES[giant ? 'champion' : own && isZombieKind(kind) ? figureOf(kind, own.quality) : kind];
}

/** The share of its walking clip that plays in a tick. The quick take quicker steps. */
export function walkRateOf(tilesPerSecond: number): number {
  return 0.026 + (0.01 * Math.round(4 * tilesPerSecond)) / 4;
}

/** One blast hurts hundreds of a tide, and their bars would hide them all. */
function hasBar({ kind, origin, giant }: Profile): boolean {
  return origin !== 'escort' || giant || !VERMIN.includes(kind as EnemyKind);
}

function describe(crowd: Crowd, profile: Profile, index: number): void {
  const tint = tintBits(isHostile(profile) ? 'foe' : profile.origin === 'raised' ? 'spectral' : 'friend');
  const walkRate = walkRateOf((profile.own ?? CREATURES[profile.kind]).tilesPerSecond);
  const firstFrame = behaviourOfProfile(profile).layer === 'underground' ? FIRST_FRAME.burrow : firstFrameOf(profile);
  setLook(crowd, index, firstFrame, tint, walkRate, hasBar(profile) ? maxHpOf(profile) : 0);
}

/** Packs one world's units into a frame of its crowd's channel, and returns how many instances they took. */
export function unitPacker(world: World): (frame: Frame, view: ViewRequest, split: Split) => number {
  const { crowd } = world;
  const { profiles } = world.battle;
  // Hundreds of a horde are struck at once, and in the full flash they would look like a crowd of friends.
  setClips(crowd, modeOf(world).horde ? { ...UNIT_CLIPS, flashTint: tintBits('struck') } : UNIT_CLIPS);
  let described = 0;
  return (frame, view, split) => {
    // A shared profile never changes.
    profiles.forEach((profile, index) => (index >= described || profile.own) && describe(crowd, profile, index));
    described = profiles.length;
    return packUnits(crowd, frame, view, world.tick, split);
  };
}
