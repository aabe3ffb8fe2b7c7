// What a body is doing in each frame, apart from what the body looks like. Distances are pixels, with y down.
import type { Spot } from './parts.ts';

/** Degrees from hanging down (90 is ahead and 180 is overhead), and the share of its length that it reaches. */
export type Arm = readonly [degrees: number, reach: number];

/** Whatever is left out is as it is at rest. The near side is the one towards the viewer. */
export interface Pose {
  /** Moves the hips. */
  x?: number;
  y?: number;
  /** How far the shoulders are ahead of the hips. */
  lean?: number;
  /** How far the head has sunk into the shoulders. */
  nod?: number;
  nearFoot?: Spot;
  farFoot?: Spot;
  nearArm?: Arm;
  farArm?: Arm;
  /** Degrees added to one resting arm and taken from the other. */
  swing?: number;
  /** Degrees clockwise of what it holds. */
  tilt?: number;
  /** How far leaves, hems and tails have trailed ahead. */
  sway?: number;
  /** Its mouth is open. */
  gape?: boolean;
  /** It has let go of what it holds. */
  emptyHanded?: boolean;
  /** Its bow is drawn, or its magic gathered. */
  charged?: boolean;
}

/** The head follows the chest a frame late. */
export const BREATHE: Pose[] = [
  {},
  { y: 1, nod: -1, swing: 4, sway: 1 },
  { y: 1, swing: 8 },
  { nod: 1, swing: 4, sway: -1 },
];

/** The head hangs, the arms dangle and the plant wilts. */
export const SLOUCH: Pose = { y: 2, lean: 3, nod: 5, nearArm: [4, 1.05], farArm: [14, 1.05], tilt: 60, sway: 4 };

/** A walk with feet `stride` pixels either side of the hips, lifted by `lift`, and arms that swing by `swing`. */
export function gait(stride: number, lift: number, swing: number, lean = 0): Pose[] {
  const foot: Spot[] = [
    [stride, 0],
    [stride / 3, 0],
    [-stride / 2, 0],
    [-stride, -1],
    [-stride / 3, -lift],
    [stride * 0.7, -lift],
  ];
  return foot.map((nearFoot, step) => ({
    nearFoot,
    farFoot: foot[(step + 3) % 6],
    y: [1, 0, -1][step % 3],
    nod: [0, 1, 0][step % 3],
    sway: [0, -1, -2][step % 3],
    swing: swing * [-1, -0.4, 0.5, 1, 0.4, -0.5][step],
    lean,
  }));
}

/** Lurches onto the good leg, and drags the other after it. */
export function limp(stride: number): Pose[] {
  return gait(stride, 2, 10).map((pose, step) => ({ ...pose, lean: [2, 2, 1, 0, -1, 0][step], gape: step < 2 }));
}

// prettier-ignore
export const MAUL: Pose[] = [
  { x: -2, y: -1, lean: -2, nearArm: [235, 1.2], farArm: [140, 1.4], sway: 2, gape: true },
  { x: 4,  y: 1,  lean: 3,  nearArm: [85, 1.2], farArm: [95, 1.1], farFoot: [5, 0], sway: -3, gape: true },
  { x: 4,  y: 2,  lean: 3,  nearArm: [40, 1.1], farArm: [45, 1], farFoot: [5, 0], sway: 2, nod: 1 },
  { x: 1,  y: 1,  lean: 1,  farFoot: [2, 0], sway: 1 },
];

// prettier-ignore
export const CHOP: Pose[] = [
  { x: -2, y: -1, lean: -2, nearArm: [-30, 0.9], farArm: [140, 1.3], tilt: -18, sway: 2 },
  { x: 3,  y: 2,  lean: 3,  nearArm: [-50, 0.9], farArm: [75, 1], tilt: 90, farFoot: [4, 0], sway: -3, gape: true },
  { x: 3,  y: 2,  lean: 3,  nearArm: [-30, 0.9], farArm: [55, 1], tilt: 110, farFoot: [4, 0], sway: 2, nod: 1, gape: true },
  { x: 1,  y: 1,  lean: 1,  farArm: [55, 0.9], tilt: 45, farFoot: [2, 0], sway: 1 },
];

// prettier-ignore
export const CONJURE: Pose[] = [
  { y: 2,  lean: -1, nearArm: [40, 0.7], farArm: [60, 0.8], nod: 1, sway: 1, charged: true },
  { y: -2, lean: -1, nearArm: [-110, 1.1], farArm: [130, 1.2], sway: -2, gape: true, charged: true },
  { y: -1, nearArm: [-100, 1.1], farArm: [120, 1.2], sway: 2, gape: true, charged: true },
  { y: 1,  nearArm: [-50, 0.9], farArm: [80, 1], sway: 1 },
];

// prettier-ignore
export const DYING = {
  struck:   { x: -2, y: -1, lean: -3, nearArm: [-70, 1], farArm: [120, 1], tilt: 25, sway: 3, gape: true },
  buckling: { x: -2, y: 3, lean: -2, nod: 1, nearArm: [-30, 1], farArm: [60, 1], sway: -2, gape: true, emptyHanded: true },
  sprawled: { nearArm: [-8, 1], farArm: [14, 1], farFoot: [2, -1], nearFoot: [-1, 0], gape: true, emptyHanded: true },
} satisfies Record<string, Pose>;

// prettier-ignore
export const CLIMBING = {
  reaching: { nearArm: [212, 1.35], farArm: [148, 1.4], nod: 1, sway: 1 },
  heaving:  { nearArm: [-70, 1], farArm: [80, 1], lean: 1, sway: -2, gape: true },
  stepping: { y: 2, lean: 2, farFoot: [2, -3], nearArm: [-20, 1], sway: 2 },
} satisfies Record<string, Pose>;
