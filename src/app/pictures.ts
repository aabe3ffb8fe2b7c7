// Turns the art into what a document can show: images and CSS colours.
import { cutFrame } from '../art/cutting.ts';
import { ICON_PAINTERS, type Icon } from '../art/icons/index.ts';
import { INK, RAMPS, WHITE } from '../art/palette.ts';
import { Picture } from '../art/picture.ts';
import { paintLogo, paintTitle } from '../art/title.ts';
import { CREATURES, type CreatureKind } from '../content/creatures.ts';
import { NECROMANCER_NAMES, NECROMANCERS, type Necromancer } from '../content/necromancers.ts';
import type { PlayerColour } from '../content/party.ts';
import { wornBy, type SpriteName } from '../content/sprites.ts';
import { namesOf, tableOf } from '../core/table.ts';
import type { Atlas } from '../engine/formats.ts';
import type { Bitmap, PictureName } from '../ui/state/services.ts';
import { cssColour } from '../ui/text/format.ts';
import { recolouringFor, type PaletteName } from './palettes.ts';

type AnchoredBitmap = Required<Bitmap>;

let atlas: Atlas | undefined;

/** Sprites and the title's scene can be shown from now on. Icons need no atlas. */
export function cutPicturesFrom(loaded: Atlas): void {
  atlas = loaded;
}

function paintFrame(sprite: SpriteName, frame: number): Picture {
  if (!atlas) throw new Error(`The sprite ${sprite} was asked for before the art had loaded.`);
  return cutFrame(atlas, sprite, frame);
}

function paintDressed(necromancer: Necromancer, colour = NECROMANCERS[necromancer].robe): Picture {
  const figure = new Picture(128, 128, 64, 96).stamp(paintFrame('necromancer.idle', 0));
  for (const piece of wornBy(necromancer, colour)) figure.stamp(paintFrame(piece, 0));
  const { left, top, width, height } = figure.bounds();
  return new Picture(width, height, -left, -top).stamp(figure);
}

const PAINTERS: Record<Icon | CreatureKind | Necromancer | 'title' | 'logo', () => Picture> = {
  ...ICON_PAINTERS,
  ...tableOf(namesOf(CREATURES), (kind) => () => paintFrame(`${kind}.idle`, 0)),
  ...tableOf(NECROMANCER_NAMES, (necromancer) => () => paintDressed(necromancer)),
  title: () => paintTitle(paintFrame),
  logo: paintLogo,
};

function paint(name: PictureName): Picture {
  const [necromancer, colour] = name.split('/');
  if (colour) return paintDressed(necromancer as Necromancer, colour as PlayerColour);
  const [sprite, frame] = name.split(':');
  return frame ? paintFrame(sprite as SpriteName, Number(frame)) : PAINTERS[name as keyof typeof PAINTERS]();
}

function toBitmap(picture: Picture): AnchoredBitmap {
  const { width, height, anchorX, anchorY } = picture;
  const image = new ImageData(width, height);
  picture.copyTo(image.data, width, anchorX, anchorY);
  // In the atlas a partial alpha means "glowing", which a document would take for translucent.
  for (let alpha = 3; alpha < image.data.length; alpha += 4) image.data[alpha] &&= 255;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return { url: canvas.toDataURL(), width, height, anchorX, anchorY };
}

const bitmaps: Partial<Record<PictureName, AnchoredBitmap>> = {};

/** Paints a picture the first time that it is asked for. Any frame of a sprite is named like `crop:4`. */
export function pictureOf(name: PictureName): AnchoredBitmap {
  return (bitmaps[name] ??= toBitmap(paint(name)));
}

/** An arrow's tip with an icon behind it, within the 32 pixels that every browser allows a cursor. */
function paintCursor(icon: Icon): Picture {
  const tip = new Picture(32, 32, 0, 0);
  for (let row = 0; row < 7; row++) tip.box(1, 1 + row, 7 - row, 1, WHITE);
  return tip.outline().stamp(ICON_PAINTERS[icon](), 19, 19);
}

const cursors: Partial<Record<Icon, string>> = {};

/** A value for CSS's `cursor`. */
export function cursorOf(icon: Icon): string {
  return (cursors[icon] ??= `url(${toBitmap(paintCursor(icon)).url}) 1 1, default`);
}

export function setTabIcon(): void {
  document.querySelector('link[rel=icon]')?.setAttribute('href', pictureOf('blood_moon').url);
}

/** Gives the style sheets `--ink`, `--white` and each shade of each ramp, such as `--stone-0`. */
export function applyPalette({ style }: HTMLElement, palette: PaletteName): void {
  const recolour = recolouringFor(palette);
  style.setProperty('--ink', cssColour(INK));
  style.setProperty('--white', cssColour(WHITE));
  for (const [name, ramp] of Object.entries(RAMPS)) {
    ramp.forEach((colour, shade) => style.setProperty(`--${name}-${shade}`, cssColour(recolour(colour))));
  }
}
