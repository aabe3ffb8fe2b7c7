// Unpaved ground: one flat colour strewn with small marks. No solid mark crosses an edge, so any variants meet unseen.
import { chance } from '../../core/random.ts';
import { TILE_PIXELS } from '../../engine/formats.ts';
import { INK, RAMPS } from '../palette.ts';
import { Picture, type Painter } from '../picture.ts';

const { blood, bone, flesh, moss, night, rot, soul, stone, wood } = RAMPS;

interface Marks {
  /** Grids, with a space between rows, in which `a` is the first colour and `b` the second. */
  shapes: readonly string[];
  colours: readonly [a: number, b?: number];
  /** The mean count on a tile. Less than one leaves some variants without. */
  count: number;
}

const BLADES = ['a.a .a.', 'a.. a.a .aa', '..a a.a a..', 'a a', '.a a.'];
const TUFTS = ['..a.. a.a.a .aba. .bbb.', '.a.. .a.a aba. .bb.', 'a... .a.a .bab'];
const SWARD = ['.a...a.. .a.a.a.a ..aa..aa', 'a..a.. a.aa.a .a..aa', '...a... a..a..a .a.a.a.', '.a... .a..a a.aa.'];
const CRUMBS = ['aa... ....a .aa..', '..aa a...', '..a... a...aa ..aa..'];
const SPECKS = ['a', 'aa', 'aa. .aa', 'aaa'];
const CLODS = ['.aa. b..b .bb.', 'aa. .bb', '.aaa. b...b .bbb.'];
const PEBBLES = ['aa bb', '.aa. aaab .bb.'];
const PATCHES = ['...aaa... .aaaaaaa. aaaaaaaaa ..aaaa.a.', '.aa.a.. aaaaaa. .aaaaaa ..a.aa.', '..a.aa aaaaa. .aa...'];
const RIPPLES = ['..aaaa... aa....aaa', 'aaa... ...aaa', '.aaa. a...a'];
const POOLS = ['...bbbbb... .bbaaaaabb. baaaaaaaaab .aaaaaaaaa. ...aaaa....', '.bbbb.. baaaabb .aaaaaa ..aaa..'];
const LEAVES = ['aa. baa', '.aa aab', 'a b'];
const TWIGS = ['aa... ..aaa ..a..', '...aa aaa..'];
const REMAINS = [
  'a...a .aaa. abbba',
  'aa.. .ab. ..aa ..ab',
  '.aaa. ababa .aaa. .a.a.',
  'a.a.a aaaaa ababa',
  '..aa aab.',
];

/** Marks whose halves look whole. They run over the edges, where a bare margin would show as a grid. */
const WISPY: readonly Marks['shapes'][] = [BLADES, SWARD, CRUMBS, SPECKS, RIPPLES];

function strewn(seed: number, base: number, layers: readonly Marks[]): Painter {
  return (variant) => {
    const tile = new Picture(TILE_PIXELS, TILE_PIXELS, 0, 0).box(0, 0, TILE_PIXELS, TILE_PIXELS, base);
    layers.forEach(({ shapes, colours: [a, b = a], count }, layer) => {
      const key = { a, b };
      const stream = seed * 1000 + layer * 20 + variant;
      const [startX, startY] = [chance(stream, 1), chance(stream, 2)];
      for (let mark = 0; mark < Math.floor(count + chance(stream)); mark++) {
        const shape = shapes[Math.floor(chance(stream, mark, 3) * shapes.length)].split(' ');
        // Steps by the plastic ratio spread marks evenly: a clump or a gap would give a variant away as it repeats.
        const u = (startX + mark * 0.7549 + chance(stream, mark, 4) * 0.14) % 1;
        const v = (startY + mark * 0.5698 + chance(stream, mark, 5) * 0.14) % 1;
        const [width, height] = [shape[0].length, shape.length];
        if (WISPY.includes(shapes)) {
          const [left, top] = [Math.floor(u * TILE_PIXELS), Math.floor(v * TILE_PIXELS)];
          tile.grid(left, top, shape, key);
          if (left + width > TILE_PIXELS) tile.grid(left - TILE_PIXELS, top, shape, key);
          if (top + height > TILE_PIXELS) tile.grid(left, top - TILE_PIXELS, shape, key);
        } else {
          tile.grid(Math.floor(u * (TILE_PIXELS + 1 - width)), Math.floor(v * (TILE_PIXELS + 1 - height)), shape, key);
        }
      }
    });
    return tile;
  };
}

export const paintDeadGrass = strewn(1, moss[2], [
  { shapes: SWARD, colours: [moss[1]], count: 4 },
  { shapes: SWARD, colours: [rot[0]], count: 6 },
  { shapes: BLADES, colours: [bone[0]], count: 3 },
  { shapes: BLADES, colours: [moss[3]], count: 3 },
  { shapes: TUFTS, colours: [moss[3], moss[1]], count: 1.5 },
]);

export const paintGraveSoil = strewn(2, wood[1], [
  { shapes: CRUMBS, colours: [flesh[0]], count: 6 },
  { shapes: SPECKS, colours: [wood[0]], count: 7 },
  { shapes: CLODS, colours: [wood[2], wood[0]], count: 3.5 },
  { shapes: CRUMBS, colours: [wood[0]], count: 2 },
  { shapes: PEBBLES, colours: [bone[0], wood[0]], count: 0.7 },
]);

export const paintMoss = strewn(3, rot[0], [
  { shapes: PATCHES, colours: [moss[1]], count: 8 },
  { shapes: SWARD, colours: [moss[2]], count: 5 },
  { shapes: CLODS, colours: [moss[2], moss[1]], count: 9 },
  { shapes: CRUMBS, colours: [moss[2]], count: 7 },
]);

export const paintMud = strewn(4, wood[2], [
  { shapes: CRUMBS, colours: [moss[2]], count: 6 },
  { shapes: RIPPLES, colours: [wood[1]], count: 4 },
  { shapes: RIPPLES, colours: [bone[0]], count: 8 },
  { shapes: CLODS, colours: [wood[1], bone[0]], count: 2 },
  { shapes: SPECKS, colours: [bone[0]], count: 8 },
]);

export const paintForest = strewn(5, moss[2], [
  { shapes: PATCHES, colours: [rot[0]], count: 9 },
  { shapes: SWARD, colours: [rot[0]], count: 6 },
  { shapes: TUFTS, colours: [rot[1], rot[0]], count: 5 },
  { shapes: TWIGS, colours: [wood[1]], count: 1.5 },
  { shapes: LEAVES, colours: [wood[3], wood[2]], count: 1.5 },
  { shapes: LEAVES, colours: [wood[2], wood[1]], count: 2 },
]);

export const paintSand = strewn(6, bone[0], [
  { shapes: RIPPLES, colours: [wood[2]], count: 4 },
  { shapes: CRUMBS, colours: [wood[2]], count: 5 },
  { shapes: CRUMBS, colours: [stone[2]], count: 4 },
  { shapes: ['a'], colours: [bone[1]], count: 3 },
  { shapes: PEBBLES, colours: [bone[1], wood[1]], count: 0.4 },
]);

export const paintSwamp = strewn(7, moss[2], [
  { shapes: PATCHES, colours: [rot[0]], count: 6 },
  { shapes: RIPPLES, colours: [soul[0]], count: 9 },
  { shapes: POOLS, colours: [soul[0], rot[0]], count: 4 },
  { shapes: SPECKS, colours: [soul[1]], count: 2.5 },
  { shapes: TUFTS, colours: [moss[3], rot[0]], count: 2.5 },
]);

export const paintGore = strewn(8, wood[1], [
  { shapes: PATCHES, colours: [flesh[0]], count: 4 },
  { shapes: RIPPLES, colours: [wood[0]], count: 3 },
  { shapes: PATCHES, colours: [blood[0]], count: 3 },
  { shapes: CRUMBS, colours: [blood[0]], count: 5 },
  { shapes: SPECKS, colours: [flesh[0]], count: 5 },
  { shapes: REMAINS, colours: [bone[0], wood[0]], count: 1.6 },
]);

export const paintWater = strewn(9, night[0], [
  { shapes: RIPPLES, colours: [soul[0]], count: 5 },
  { shapes: RIPPLES, colours: [night[1]], count: 3 },
  { shapes: SPECKS, colours: [night[2]], count: 0.6 },
]);

export const paintShallows = strewn(10, soul[0], [
  { shapes: PEBBLES, colours: [night[1], night[0]], count: 2 },
  { shapes: RIPPLES, colours: [night[1]], count: 4 },
  { shapes: RIPPLES, colours: [soul[1]], count: 3 },
  { shapes: SPECKS, colours: [night[3]], count: 0.8 },
]);

export const paintFlats = strewn(11, bone[1], [
  { shapes: RIPPLES, colours: [bone[0]], count: 9 },
  { shapes: POOLS, colours: [stone[3], bone[0]], count: 0.5 },
  { shapes: TWIGS, colours: [moss[3]], count: 0.4 },
  { shapes: PEBBLES, colours: [bone[2], bone[0]], count: 0.4 },
]);

export const paintCrag = strewn(12, stone[0], [
  { shapes: PATCHES, colours: [stone[1]], count: 5 },
  { shapes: CLODS, colours: [stone[1], INK], count: 4 },
  { shapes: PEBBLES, colours: [stone[2], stone[1]], count: 1 },
]);
