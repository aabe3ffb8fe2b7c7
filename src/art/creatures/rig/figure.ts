import type { Picture } from '../../picture.ts';
import type { Spot } from './parts.ts';
import type { Pose } from './poses.ts';

/** How a creature moves. Its death and its rising follow from how it is drawn. */
export interface Manner {
  /** The width of its contact shadow. */
  shadow: number;
  idle?: Pose[];
  walk: Pose[];
  attack: Pose[];
  /** The streak that its blow leaves: the right half of a circle. */
  smear?: { centre: Spot; radius: number };
  /** It sinks where it stands instead of toppling backwards. */
  crumples?: boolean;
  /** It is drawn in the air, over walls and crowds, until it falls. */
  flies?: boolean;
  /** The body that it leaves. */
  remains: Picture;
}

export interface Figure extends Manner {
  /** A clear frame, for a creature that `blankFrame` would not hold. */
  canvas?: () => Picture;
  /** A frame with the creature standing on its anchor, not yet outlined. */
  draw: (pose: Pose) => Picture;
}
