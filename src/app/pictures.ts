// Turns the art into what a document can show: images and CSS colours.
import { CREATURE_PAINTERS } from '../art/creatures/index.ts';
import { ICON_PAINTERS } from '../art/icons/index.ts';
import { INK, RAMPS, WHITE } from '../art/palette.ts';
import { Picture } from '../art/picture.ts';
import { paintLogo, paintTitle } from '../art/title.ts';
import { CREATURES, type CreatureKind } from '../content/creatures.ts';
import { namesOf, tableOf } from '../core/table.ts';
import { cssColour } from '../ui/format.ts';
import type { Bitmap, PictureName } from '../ui/services.ts';

/** A creature at rest, cut to its outline. */
function paintPortrait(kind: CreatureKind): Picture {
  const figure = CREATURE_PAINTERS[`${kind}.idle`](0);
  const { left, top, width, height } = figure.bounds();
  return new Picture(width, height, -left, -top).stamp(figure);
}

const PAINTERS: Record<PictureName, () => Picture> = {
  ...ICON_PAINTERS,
  ...tableOf(namesOf(CREATURES), (kind) => () => paintPortrait(kind)),
  title: paintTitle,
  logo: paintLogo,
};

function toBitmap(picture: Picture): Bitmap {
  const { width, height } = picture;
  const image = new ImageData(width, height);
  picture.copyTo(image.data, width, picture.anchorX, picture.anchorY);
  // In the atlas a partial alpha means "glowing", which a document would take for translucent.
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] &&= 255;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return { url: canvas.toDataURL(), width, height };
}

const bitmaps: Partial<Record<PictureName, Bitmap>> = {};

/** Paints a picture the first time that it is asked for. */
export function pictureOf(name: PictureName): Bitmap {
  return (bitmaps[name] ??= toBitmap(PAINTERS[name]()));
}

export function setTabIcon(): void {
  document.querySelector('link[rel=icon]')?.setAttribute('href', pictureOf('blood_moon').url);
}

/** Gives the style sheets `--ink`, `--white` and each shade of each ramp, such as `--stone-0`. */
export function applyPalette({ style }: HTMLElement): void {
  style.setProperty('--ink', cssColour(INK));
  style.setProperty('--white', cssColour(WHITE));
  for (const [name, ramp] of Object.entries(RAMPS)) {
    ramp.forEach((colour, shade) => style.setProperty(`--${name}-${shade}`, cssColour(colour)));
  }
}
