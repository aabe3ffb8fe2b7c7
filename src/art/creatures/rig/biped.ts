// Whatever stands on two legs, or floats in a robe: drawn heads and torsos, joined to limbs that follow the pose.
import type { Ramp } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import type { Figure, Manner } from './figure.ts';
import {
  blankFrame,
  blankPart,
  fold,
  lay,
  limb,
  plus,
  sheared,
  snuff,
  squashed,
  towards,
  turned,
  type Spot,
} from './parts.ts';
import { DYING, type Arm, type Pose } from './poses.ts';

/** Where the pose has put things, for what a creature wears or carries. */
export interface Joints {
  /** Where a spot on the torso, given from the hips, has leant to. */
  onTorso: (spot: Spot) => Spot;
  hips: Spot;
  neck: Spot;
  nearShoulder: Spot;
  farShoulder: Spot;
  nearHand: Spot;
  farHand: Spot;
}

type Trimming = (body: Picture, joints: Joints, pose: Pose) => void;

export interface Biped extends Manner {
  /** Anchored at the neck. */
  head: Picture;
  /** Drawn over the head, from the same anchor, when its mouth is open. */
  gape?: Picture;
  /** Anchored at the hips. What hangs below them is a hem, which sways. */
  torso: Picture;
  hipHeight: number;
  /** From the hips. */
  neck: Spot;
  legs?: { apart: number; radius: number; ramp: Ramp; foot: Picture };
  arms: {
    /** A shoulder is given from the hips. */
    near: { shoulder: Spot; rest: Arm };
    far: { shoulder: Spot; rest: Arm };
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

/** All that its drawing needs. */
type Build = Omit<Biped, keyof Manner>;

function drawLegs(body: Picture, { legs, hipHeight }: Build, pose: Pose, hips: Spot): void {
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

export function jointsOf(build: Build, pose: Pose): Joints {
  const { arms, torso } = build;
  const { lean = 0, swing = 0 } = pose;
  const hips: Spot = [pose.x ?? 0, (pose.y ?? 0) - build.hipHeight];
  const onTorso = ([x, y]: Spot): Spot => plus(hips, [x + Math.round((lean * -y) / torso.anchorY), y]);
  const [nearShoulder, farShoulder] = [onTorso(arms.near.shoulder), onTorso(arms.far.shoulder)];
  const [nearRest, farRest] = [arms.near.rest, arms.far.rest];
  const handOf = (shoulder: Spot, [degrees, reach]: Arm): Spot => towards(shoulder, degrees, arms.length * reach);
  return {
    onTorso,
    hips,
    neck: plus(hips, [build.neck[0] + lean, build.neck[1] + (pose.nod ?? 0)]),
    nearShoulder,
    farShoulder,
    nearHand: handOf(nearShoulder, pose.nearArm ?? [nearRest[0] + swing, nearRest[1]]),
    farHand: handOf(farShoulder, pose.farArm ?? [farRest[0] - swing, farRest[1]]),
  };
}

function drawArm(body: Picture, { arms }: Build, shoulder: Spot, hand: Spot): void {
  limb(body, [shoulder, fold(shoulder, hand, arms.length), hand], arms.ramp, arms.radius, arms.wristRadius);
  body.stamp(arms.hand, ...hand);
}

/** Draws all that lies in front of the torso. */
export function drawForeparts(body: Picture, build: Build, joints: Joints, pose: Pose): Picture {
  lay(body, build.head, joints.neck);
  if (pose.gape && build.gape) body.stamp(build.gape, ...joints.neck);
  if (build.weapon && !pose.emptyHanded) {
    lay(body, turned(build.weapon, pose.tilt ?? 0), joints.farHand);
    body.stamp(build.arms.hand, ...joints.farHand);
  }
  drawArm(body, build, joints.nearShoulder, joints.nearHand);
  build.inFront?.(body, joints, pose);
  return body;
}

export function drawBiped(build: Build, pose: Pose): Picture {
  const { torso } = build;
  const { lean = 0, sway = 0 } = pose;
  const joints = jointsOf(build, pose);
  const body = blankFrame();
  build.behind?.(body, joints, pose);
  drawArm(body, build, joints.farShoulder, joints.farHand);
  drawLegs(body, build, pose, joints.hips);
  lay(body, sheared(torso, lean, torso.anchorY < torso.height ? sway : 0), joints.hips);
  return drawForeparts(body, build, joints, pose);
}

export function biped(build: Biped): Figure {
  return { ...build, draw: (pose) => drawBiped(build, pose) };
}

/** One whose remains are itself on its back, beside what it has dropped. */
export function topplingBiped(build: Omit<Biped, 'remains'>, dropped?: Picture): Figure {
  const body = squashed(turned(drawBiped(build, DYING.sprawled), -90), 1, 0.85);
  const remains = blankPart(64);
  if (dropped) remains.stamp(dropped, -build.hipHeight, -2);
  lay(remains, body, [0, 0]);
  return biped({ ...build, remains: snuff(remains) });
}
