// Whatever stands on two legs, or floats in a robe: drawn heads and torsos, joined to limbs that follow the pose.
import type { Ramp } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import type { Figure, Manner } from './figure.ts';
import { blankFrame, fold, lay, limb, plus, sheared, turned, type Spot } from './parts.ts';
import type { Arm, Pose } from './poses.ts';
import { sketch } from './sketch.ts';

/** Where the pose has put things, for what a creature wears or carries. */
export interface Joints {
  neck: Spot;
  nearHand: Spot;
  farHand: Spot;
}

type Trimming = (body: Picture, joints: Joints, pose: Pose) => void;

export interface Biped extends Manner {
  /** Anchored at the neck. */
  head: Picture;
  /** Drawn over the head, from the same anchor, when its mouth is open. */
  gape?: Picture;
  /** Where the sprout of a farm-grown zombie roots, from the neck. */
  sprout?: Spot;
  /** Anchored at the hips. What hangs below them is a hem, which sways. */
  torso: Picture;
  hipHeight: number;
  /** From the hips. */
  neck: Spot;
  legs?: { apart: number; radius: number; ramp: Ramp; foot: Picture };
  arms: {
    /** From the hips: near, then far. */
    shoulders: [Spot, Spot];
    rest: [Arm, Arm];
    length: number;
    radius: number;
    wristRadius?: number;
    ramp: Ramp;
    hand: Picture;
  };
  /** Drawn upright and anchored at the grip. It is in the far hand, which is ahead, so that it never hides the face. */
  weapon?: Picture;
  behind?: Trimming;
  inFront?: Trimming;
}

/** Its leaves glow, because crimson light turns plain green to brown. */
const SPROUT = sketch(`
  .$$$.......
  $$$33...$$.
  .$3332.$$33
  ..2223$3322
  .....3222..
  .....3.....
  .....2.....`);

function drawLegs(body: Picture, { legs, hipHeight }: Biped, pose: Pose, hips: Spot): void {
  if (!legs) return;
  for (const [side, step] of [
    [1, pose.farFoot],
    [-1, pose.nearFoot],
  ] as const) {
    const hip = plus(hips, [side * legs.apart, -1]);
    // A stride is shortened where it would cross the legs, since the hips are seen from three quarters.
    const sole = plus([side * legs.apart * (step && step[0] * side < 0 ? 0.7 : 1), 0], step ?? [0, 0]);
    const ankle = plus(sole, [0, -legs.foot.height]);
    limb(body, [hip, fold(hip, ankle, hipHeight + 1 - legs.foot.height, -1), ankle], legs.ramp, legs.radius);
    body.stamp(legs.foot, Math.round(sole[0]), Math.round(sole[1]));
  }
}

function drawBiped(biped: Biped, pose: Pose): Picture {
  const { arms, torso } = biped;
  const { lean = 0, sway = 0, swing = 0 } = pose;
  const hips: Spot = [pose.x ?? 0, (pose.y ?? 0) - biped.hipHeight];
  const leaning = ([x, y]: Spot): Spot => plus(hips, [x + Math.round((lean * -y) / torso.anchorY), y]);
  const [nearShoulder, farShoulder] = arms.shoulders.map(leaning);
  const handOf = (shoulder: Spot, [degrees, reach]: Arm): Spot => {
    const [angle, length] = [(degrees * Math.PI) / 180, arms.length * reach];
    return plus(shoulder, [Math.round(Math.sin(angle) * length), Math.round(Math.cos(angle) * length)]);
  };
  const [nearRest, farRest] = arms.rest;
  const joints: Joints = {
    neck: plus(hips, [biped.neck[0] + lean, biped.neck[1] + (pose.nod ?? 0)]),
    nearHand: handOf(nearShoulder, pose.nearArm ?? [nearRest[0] + swing, nearRest[1]]),
    farHand: handOf(farShoulder, pose.farArm ?? [farRest[0] - swing, farRest[1]]),
  };
  const body = blankFrame();
  const drawArm = (shoulder: Spot, hand: Spot): void => {
    limb(body, [shoulder, fold(shoulder, hand, arms.length), hand], arms.ramp, arms.radius, arms.wristRadius);
    body.stamp(arms.hand, ...hand);
  };

  biped.behind?.(body, joints, pose);
  drawArm(farShoulder, joints.farHand);
  drawLegs(body, biped, pose, hips);
  lay(body, sheared(torso, lean, torso.anchorY < torso.height ? sway : 0), hips);
  lay(body, biped.head, joints.neck);
  if (pose.gape && biped.gape) body.stamp(biped.gape, ...joints.neck);
  if (biped.sprout) lay(body, sheared(SPROUT, sway), plus(joints.neck, biped.sprout));
  if (biped.weapon && !pose.emptyHanded) {
    lay(body, turned(biped.weapon, pose.tilt ?? 0), joints.farHand);
    body.stamp(arms.hand, ...joints.farHand);
  }
  drawArm(nearShoulder, joints.nearHand);
  biped.inFront?.(body, joints, pose);
  return body;
}

export function biped(build: Biped): Figure {
  return { ...build, draw: (pose) => drawBiped(build, pose) };
}
