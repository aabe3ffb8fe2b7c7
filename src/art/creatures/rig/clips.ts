import type { Clip } from '../../../content/sprites.ts';
import { RAMPS, WHITE } from '../../palette.ts';
import { CLEAR, type Painter, type Picture } from '../../picture.ts';
import { paintDeath } from './death.ts';
import type { Figure } from './figure.ts';
import type { Spot } from './parts.ts';
import { BREATHE, type Pose } from './poses.ts';
import { paintRise } from './rise.ts';

const BLOW_FRAME = 1;

export function paintPose(figure: Figure, pose: Pose): Picture {
  const picture = figure.draw(pose).outline();
  picture.shadow = figure.shadow;
  if (figure.flies) picture.layer = 'air';
  return picture;
}

/** The smear is a crescent behind the body. It has no outline, so that it reads as movement and not as a thing. */
export function smear(picture: Picture, centre: Spot, radius: number): Picture {
  return picture.oval(...centre, radius, radius, (u, v, x, y) => {
    const inner = (u + 0.24) ** 2 + (v + 0.04) ** 2;
    if (u < 0.1 || v > 0.55 || inner < 1 || picture.get(x, y) !== CLEAR) return CLEAR;
    return inner < 1.2 ? RAMPS.stone[3] : WHITE;
  });
}

function paintAttack(figure: Figure, frame: number): Picture {
  const picture = paintPose(figure, figure.attack[frame]);
  return frame === BLOW_FRAME && figure.smear ? smear(picture, figure.smear.centre, figure.smear.radius) : picture;
}

export function clipsOf(figure: Figure): Record<Clip, Painter> {
  return {
    idle: (frame) => paintPose(figure, (figure.idle ?? BREATHE)[frame]),
    walk: (frame) => paintPose(figure, figure.walk[frame]),
    attack: (frame) => paintAttack(figure, frame),
    death: (frame) => paintDeath(figure, frame),
    rise: (frame) => paintRise(figure, frame),
  };
}
