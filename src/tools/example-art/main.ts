// Draws the examples' sprite sheets: one as Aseprite exports them, and one as TexturePacker does.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { pack } from '../../art/packing.ts';
import type { Picture } from '../../art/picture.ts';
import { ARMIES } from './armies.ts';
import { CHASE } from './chase.ts';
import type { Drawings } from './terrain.ts';

const WIDTH = 256;

/** Writes the PNG, with each picture trimmed, and returns what both formats say of it. */
function writeImage(folder: string, drawings: Drawings): { frames: [string, object][]; meta: object } {
  const boxes = Object.entries(drawings).flatMap(([name, pictures]) =>
    pictures.map((picture: Picture, at) => ({ name, at, picture, x: 0, y: 0, ...picture.bounds() })),
  );
  const image = new PNG({ width: WIDTH, height: pack(boxes, WIDTH) });
  const frames = boxes.map(({ name, at, picture, x, y, left, top, width: w, height: h }): [string, object] => {
    picture.copyTo(image.data, WIDTH, x - left, y - top);
    const spriteSourceSize = { x: left + picture.anchorX, y: top + picture.anchorY, w, h };
    const trimmed = w < picture.width || h < picture.height;
    const sourceSize = { w: picture.width, h: picture.height };
    return [`${name}_${at}`, { frame: { x, y, w, h }, rotated: false, trimmed, spriteSourceSize, sourceSize }];
  });
  writeFileSync(`${folder}/sprites.png`, PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 }));
  return {
    frames,
    meta: { image: 'sprites.png', format: 'RGBA8888', size: { w: WIDTH, h: image.height }, scale: '1' },
  };
}

function writeJson(folder: string, [open, close]: string, lines: string[], meta: object): void {
  const text = `{ "frames": ${open}\n${lines.join(',\n')}\n${close},\n"meta": ${JSON.stringify(meta)} }\n`;
  writeFileSync(`${folder}/sprites.json`, text);
}

const chase = writeImage('examples/chase', CHASE);
const array = chase.frames.map(([filename, frame]) => JSON.stringify({ filename, ...frame, duration: 90 }));
writeJson('examples/chase', '[]', array, chase.meta);

const armies = writeImage('examples/armies', ARMIES);
const hash = armies.frames.map(([name, frame]) => `"${name}.png":${JSON.stringify(frame)}`);
writeJson('examples/armies', '{}', hash, armies.meta);
