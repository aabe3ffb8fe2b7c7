import type { Biped } from '../rig/biped.ts';
import type { Spot } from '../rig/parts.ts';
import { BREATHE, SLOUCH, type Pose } from '../rig/poses.ts';

/** A farm-grown body, with the places where its quality shows and its mutations grow. */
export interface Zombie extends Biped {
  /** From the neck. The `sprout` is where its plant roots, and the `skull` is the middle of its head. */
  face: Record<'sprout' | 'skull' | 'brow' | 'mouth', Spot>;
  /** From the hips. */
  trunk: Record<'chest' | 'belly' | 'back' | 'rump', Spot>;
  /** The radius of its belly when bloated, in pixels. */
  girth: number;
  /** Scales what grows on it. A shambler's is 1. */
  bulk: number;
}

/** The pose under each frame of an overlay. */
export function overlaidPoses({ idle = BREATHE, walk, attack }: Zombie): Pose[] {
  return [...idle, ...walk, ...attack, SLOUCH];
}
