// Struck, buckling, falling, bouncing, still.
import type { Picture } from '../../picture.ts';
import type { Figure } from './figure.ts';
import { blankFrame, dim, snuff, squashed, turned } from './parts.ts';
import { DYING } from './poses.ts';

/** A body lies across its anchor rather than standing on it: this share of its height is nearer the viewer. */
const OVERHANG = 0.25;

function laidDown(body: Picture, lift: number): Picture {
  const { left, top, width, height } = body.bounds();
  return blankFrame().stamp(body, -left - (width >> 1), -top - height + Math.round(height * OVERHANG) - lift);
}

function fallen(figure: Figure, step: number): Picture {
  if (figure.remains) {
    if (step === 0) return blankFrame().stamp(squashed(figure.draw(DYING.buckling), 1.15, 0.65));
    return laidDown(step === 1 ? squashed(figure.remains, 0.9, 1.25) : figure.remains, 0);
  }
  const body = snuff(figure.draw(DYING.sprawled));
  const lift = [7, 2, 0][step];
  switch (figure.dies) {
    case 'belly_up':
      return laidDown(step === 0 ? turned(body, -90) : squashed(body, 1, -1), lift);
    case 'face_down':
      return laidDown(squashed(body, 1, [1, 0.7, 0.85][step]), lift >> 1);
    default:
      return laidDown(turned(body, step === 0 ? -50 : -90), lift);
  }
}

export function paintDeath(figure: Figure, frame: number): Picture {
  if (frame < 2) {
    const picture = figure.draw(frame === 0 ? DYING.struck : DYING.buckling).outline();
    picture.shadow = figure.shadow;
    return picture;
  }
  const picture = fallen(figure, frame - 2);
  if (frame === 4) {
    // Bodies stay by the hundred, and must sink back behind the living.
    dim(picture).layer = 'flat';
  }
  return picture.outline();
}
