import { Picture } from '../picture.ts';

/** A blank picture in the air, anchored at its middle. */
export function inAir(radiusX: number, radiusY = radiusX): Picture {
  const picture = new Picture(radiusX * 2, radiusY * 2, radiusX, radiusY);
  picture.layer = 'air';
  return picture;
}
