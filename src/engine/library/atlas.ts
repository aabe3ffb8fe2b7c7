import { checkOptions, checkWhole, shown } from './checks.ts';
import { Sheet } from './sheet.ts';
import type { Atlas, AtlasOptions, Pixels } from './view-types.ts';

const LARGEST_SCALE = 8;

/** Makes an atlas from pixels, and a sheet's JSON as Aseprite or TexturePacker exports it. */
export function createAtlas(image: Pixels, sheet: object, options: AtlasOptions = {}): Atlas {
  checkOptions('An atlas', options, ['scale']);
  if (!ArrayBuffer.isView(image?.data) || image.data.length !== image.width * image.height * 4) {
    throw new TypeError('The image must be { width, height, data }, with four bytes of data a pixel.');
  }
  if (typeof sheet !== 'object' || sheet === null || sheet instanceof Promise) {
    throw new TypeError(`The sheet must be parsed JSON, not ${shown(sheet)}.`);
  }
  return new Sheet(image, sheet, checkWhole('scale', options.scale ?? 1, 1, LARGEST_SCALE));
}

/** An address as an error shows it. A bundler may have put the whole file in one. */
function shortened(address: string | URL): string {
  return String(address).replace(/^(data:[^,]*,).*/s, '$1…');
}

async function loadPixels(address: string | URL): Promise<Pixels> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: String(address) });
  await image.decode().catch((cause: unknown) => {
    throw new Error(`The image ${shortened(address)} is missing, or is not a picture.`, { cause });
  });
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

async function loadJson(address: string | URL): Promise<object> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return await response.json();
  } catch (cause) {
    throw new Error(`The sheet ${shortened(address)} is missing, or is not JSON. ${String(cause)}`, { cause });
  }
}

/** Loads a PNG by its address. The sheet is Aseprite's or TexturePacker's JSON, or the address of that. */
export async function loadAtlas(image: string | URL, sheet: object | string, options?: AtlasOptions): Promise<Atlas> {
  if (typeof Image === 'undefined') throw new Error('loadAtlas needs a page. Elsewhere, give pixels to createAtlas.');
  const json = typeof sheet === 'string' || sheet instanceof URL ? loadJson(sheet) : Promise.resolve(sheet);
  return createAtlas(...(await Promise.all([loadPixels(image), json])), options);
}
