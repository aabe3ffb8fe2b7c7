import type { Picture } from '../../picture.ts';
import type { Joints } from '../rig/biped.ts';
import type { Pose } from '../rig/poses.ts';
import type { Zombie } from '../zombies/zombie.ts';

/** The zombie that a mutation grows on, in one frame. */
export interface Host {
  zombie: Zombie;
  pose: Pose;
  joints: Joints;
  /** A loop of 0, 1, 2, 1 that comes round with each clip, for what flaps and throbs. */
  beat: number;
}

export interface Growth {
  /** What hides it: the whole `body`, or only the `foreparts` that lie over the torso. */
  behind?: 'body' | 'foreparts';
  draw: (picture: Picture, host: Host) => void;
}
