// Where stone and iron come from, and what gathering leaves behind.
import { chance } from '../../core/random.ts';
import { corners } from '../corners.ts';
import { sketch } from '../creatures/rig/sketch.ts';
import { overgrow, rubble, weeds } from '../materials.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, lit, Picture, type Paint } from '../picture.ts';
import { seat, tone } from '../shading.ts';

const { flame, stone, wood } = RAMPS;

function blank(): Picture {
  return new Picture(44, 46, 22, 44);
}

const BLOCKS = [
  '.#########. #EEEEEEDDD# #EDDDDDDDC# #CCCCCCBBB# #CCBCCCBBA# #CCCCCBBBA# .#########.',
  '...####... .##EEED##. #EEEDDDDD# #CDDDDDBB# #CCCDBBBA# .#CCCBBA#. ..##CB##.. ....##....',
  '.######. #EEEDDD# #DDDDDC# #CCCBBB# #CBCBBA# .######.',
].map((grid) => sketch(grid));
const FRAGMENTS = [
  '...####.... ...#ED#.... .###ED####. #EEEEDDDDC# #CCCEDCBB#. .###EDC##.. ...#EDC#... ...#DDC#... ...#DCB#...',
  '..######.. .#EEEEED#. #EEDDDDDC# #DEEEEDCB# #EDECDCBB# #EDECDCBB# #EDECDCBB# #EDECDCBB# .#DDCCBB#.',
  '..#####... .#EEEED#.. #EEDDDDC#. #ED#DD#C#. #EDDCDDCB# #EDDBBDCB# .#DDDDCB#. .#DD#CCB#.',
].map((grid) => sketch(grid));

export function paintRubblePile(variant: number): Picture {
  const pile = blank();
  pile.oval(0, -11, 14, 6.5, (_u, _v, x, y) => stone[chance(x >> 1, y) < 0.4 ? 2 : 1]).outline();
  pile.stamp(FRAGMENTS[variant], variant * 3 - 3, -19);
  corners('-6,-14 6,-14 0,-11 -10,-8 10,-8 -3,-4 5,-5').forEach(([x, y], place) => {
    pile.stamp(BLOCKS[(place + variant) % 3], x + Math.round(chance(variant, place) * 2 - 1), y);
  });
  overgrow(pile, variant, -9, -10, 6, 5, 0.55);
  rubble(pile, variant, 0, -3, 13, 3);
  return seat(pile, 1, -8, 18, 6);
}

const RUSTY: Paint = (u, v, x, y) => {
  const light = 2.4 - u * 0.7 - v * 0.7;
  if (chance(x >> 1, y >> 1, 9) < 0.5) return light > 2.7 ? flame[1] : light > 1.8 ? flame[0] : wood[2];
  return tone(stone, light);
};

const SCRAPS = [
  '.EEEE. EEWEED .EEDC. ..DC.. ..Dx.. ..yx.. ..DC.. ..xC.. ..DC.. ..yx.. ..xx.. ..DC.. ..DC..',
  '.E...E...y. EDC.EDx.yxg .D...y...x. .y...x...C. EDyxDDCxxCB .x...D...x. .D...x...C. .y...C...x. DyxDCCxxCgB .x...C...g. .C...x...B.',
  '...EEDC... ..EWDyxC.. .EEDDxxCB. .EyDDDCxB. .y###C###. .xDD#C#xB. .DDx#C#CB. .DCC...gB.',
].map((grid) => sketch(grid));

export function paintScrapHeap(variant: number): Picture {
  const heap = blank();
  const side = variant === 1 ? -1 : 1;
  heap.oval(0, -11, 14, 6, (_u, _v, x, y) => (chance(x >> 1, y) < 0.3 ? wood[2] : wood[1]));
  heap.stamp(SCRAPS[variant], -side * 5, -18);
  heap
    .polygon(corners('-15,-17 -2,-21 2,-9 -12,-6', side), INK)
    .polygon(corners('-14,-16 -3,-20 1,-10 -11,-7', side), RUSTY);
  for (const [x, y] of corners('-11,-15 -4,-17 -10,-10 -3,-12', side)) heap.set(x, y, stone[4]);
  const cog =
    (grow: number, paint: Paint): Paint =>
    (u, v, x, y) => {
      const out = Math.hypot(u, v);
      if (out < 0.3 - grow || (out > 0.7 + grow && Math.cos(Math.atan2(v, u) * 7) < -grow * 6)) return CLEAR;
      return typeof paint === 'number' ? paint : paint(u, v, x, y);
    };
  heap.oval(side * 7, -17, 9, 9, cog(0.08, INK)).oval(side * 7, -17, 8, 8, cog(0, RUSTY));
  for (let link = 0; link < 5; link++) {
    heap.stamp(sketch('.###. #EDC# #D#B# .###.'), side * (link * 4 - 4), -3 - Math.abs(link - 1));
  }
  weeds(heap.outline(), variant, -15, -6, 6);
  return seat(heap, 1, -8, 18, 6);
}

export function paintStump(variant: number): Picture {
  const stump = blank();
  if (variant === 1) {
    stump.layer = 'flat';
    stump.oval(0, -13, 13, 8, (u, v, x, y) => tone(wood, 2.4 - u * 0.4 - v * 0.5 + (chance(x >> 1, y) - 0.5) * 1.3));
    stump.outline(wood[0]).oval(0, -14, 8.5, 4.5, wood[1]).oval(0, -13, 7.5, 3.5, INK);
    rubble(stump, 2, 0, -6, 11, 2);
    return stump;
  }
  for (const [x, y] of corners('-11,-9 11,-9 -4,-6 6,-6')) stump.limb(x * 0.3, -13, x, y, 3, lit(wood, -0.3), 1);
  stump.box(-6, -17, 12, 8, (u, _v, x) => tone(wood, 2.2 - u - (x % 3 ? 0 : 0.8)));
  stump.oval(0, -17, 6.5, 3.5, (u, v) => wood[Math.floor(Math.hypot(u, v) * 3.6) % 2 ? 3 : 4]).outline();
  for (const [x, y] of corners('-13,-5 9,-3 13,-13')) stump.box(x, y, 2, 1, wood[4]);
  return seat(stump, 1, -9, 14, 5);
}
