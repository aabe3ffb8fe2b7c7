// Struck, buckling, falling, bouncing, still.
import type { Picture } from '../../picture.ts';
import type { Figure } from './figure.ts';
import { blankFrame, dull, snuff, squashed, turned } from './parts.ts';
import { DYING } from './poses.ts';

/** A body lies across its anchor rather than standing on it: this share of its height is nearer the viewer. */
const OVERHANG = 0.25;

function laidDown(canvas: Picture, body: Picture, lift: number): Picture {
  const { left, top, width, height } = body.bounds();
  return canvas.stamp(body, -left - (width >> 1), -top - height + Math.round(height * OVERHANG) - lift);
}

function falling(canvas: Picture, figure: Figure): Picture {
  if (figure.crumples) return canvas.stamp(squashed(figure.draw(DYING.buckling), 1.15, 0.7));
  return laidDown(canvas, turned(snuff(figure.draw(DYING.sprawled)), -50), 7);
}

export function paintDeath(figure: Figure, frame: number): Picture {
  if (frame < 2) {
    const picture = figure.draw(frame === 0 ? DYING.struck : DYING.buckling).outline();
    picture.shadow = figure.shadow;
    return picture;
  }
  const canvas = (figure.canvas ?? blankFrame)();
  if (frame === 2) return falling(canvas, figure).outline();
  if (frame === 3) return laidDown(canvas, figure.remains, 2).outline();
  // Bodies stay by the hundred, and must sink back behind the living.
  const picture = dull(laidDown(canvas, figure.remains, 0)).outline();
  picture.layer = 'flat';
  return picture;
}
