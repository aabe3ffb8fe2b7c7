// Turns the art into what a document can show: images and CSS colours.
import { PAINTERS as SPRITE_PAINTERS } from '../art/atlas.ts';
import { paintOutfit } from '../art/creatures/outfits.ts';
import { ICON_PAINTERS, type Icon } from '../art/icons/index.ts';
import { INK, RAMPS, WHITE } from '../art/palette.ts';
import { Picture } from '../art/picture.ts';
import { paintLogo, paintTitle } from '../art/title.ts';
import { CREATURES, type CreatureKind } from '../content/creatures.ts';
import type { PlayerColour } from '../content/party.ts';
import { OUTFIT_COLOURS, OUTFIT_PIECES, type OutfitColour, type SpriteName } from '../content/sprites.ts';
import { namesOf, tableOf } from '../core/table.ts';
import type { Bitmap, PictureName } from '../ui/state/services.ts';
import { cssColour } from '../ui/text/format.ts';
import { recolouringFor, type PaletteName } from './palettes.ts';

type AnchoredBitmap = Required<Bitmap>;

/** Cut to its outline. A blank one keeps one pixel, as an image cannot be empty. */
function trimmed(figure: Picture): Picture {
  const { left, top, width, height } = figure.bounds();
  return new Picture(width || 1, height || 1, -left, -top).stamp(figure);
}

function paintFrame(sprite: SpriteName, frame: number): Picture {
  return trimmed(SPRITE_PAINTERS[sprite](frame));
}

function paintDressed(colour: OutfitColour): Picture {
  const body = SPRITE_PAINTERS['necromancer.idle'](0);
  const figure = new Picture(body.width, body.height, body.anchorX, body.anchorY).stamp(body);
  for (const piece of OUTFIT_PIECES) figure.stamp(paintOutfit(colour, piece, body));
  return trimmed(figure);
}

const PAINTERS: Record<Icon | CreatureKind | PlayerColour | 'title' | 'logo', () => Picture> = {
  ...ICON_PAINTERS,
  ...tableOf(namesOf(CREATURES), (kind) => () => paintFrame(`${kind}.idle`, 0)),
  violet: () => paintFrame('necromancer.idle', 0),
  ...tableOf(OUTFIT_COLOURS, (colour) => () => paintDressed(colour)),
  title: paintTitle,
  logo: paintLogo,
};

function paint(name: PictureName): Picture {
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
