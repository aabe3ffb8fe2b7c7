import { masonry } from '../../materials.ts';
import { RAMPS, WHITE, type Ramp } from '../../palette.ts';
import { glowing, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { towerPainter } from './frame.ts';

const { night, soul, stone, violet } = RAMPS;
const ICE = [...night.slice(1), WHITE];

function shard(tower: Picture, x: number, y: number, tipX: number, tipY: number, ramp: Ramp): void {
  tower.limb(x, y, tipX, tipY, 4, lit(ramp, 0.5), 0.6);
}

function drawLantern(tower: Picture, fire: Ramp, attacking: boolean): void {
  tower.polygon(points('-19,-20 19,-20 24,-4 -24,-4'), masonry(5, 3, 10, 5));
  tower.polygon(points('-7,-48 7,-48 10,-20 -10,-20'), masonry(6, 2, 7, 6));
  tower.polygon(points('-17,-78 17,-78 13,-50 -13,-50'), glowing(fire[attacking ? 1 : 0]));
  tower.oval(0, -62, attacking ? 11 : 7, attacking ? 13 : 9, lit([...fire.slice(1), WHITE].map(glowing), 1));
  for (const side of [-1, 1]) tower.limb(side * 17, -78, side * 13, -50, 1.3, stone[1]);
  tower.box(-16, -51, 32, 4, lit(stone)).polygon(points('-22,-77 0,-94 22,-77'), lit(stone));
  tower.polygon(points('-12,-85 0,-95 12,-85 4,-87 -3,-83'), WHITE);
  for (const x of [-19, -11, 12, 19]) tower.limb(x, -77, x, -70 + (x % 3), 1.4, night[3], 0.5);
}

export const paintFrostLantern = towerPainter((tower, attacking) => drawLantern(tower, night.slice(1), attacking));

export const paintBlackIce = towerPainter((tower, attacking) => {
  for (const side of [-1, 1]) {
    shard(tower, side * 10, -80, side * 24, -99, violet);
    shard(tower, side * 14, -18, side * 27, -52, violet);
    shard(tower, side * 20, -9, side * 35, -28, violet);
  }
  drawLantern(tower, violet.slice(1), attacking);
});

export const paintRimeWard = towerPainter((tower, attacking) => {
  drawLantern(tower, soul.slice(0, 3), attacking);
  for (const side of [-1, 1]) tower.box(side * 23 - 6, -32, 12, 27, lit(ICE, 0.5));
  tower.polygon(points('-11,-44 11,-44 11,-30 0,-19 -11,-30'), lit(ICE, 1));
  tower.box(-1, -41, 2, 16, glowing(soul[1])).box(-6, -36, 12, 2, glowing(soul[1]));
});
