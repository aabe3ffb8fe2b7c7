import type { Area } from '../../core/maths.ts';
import { setObstacle } from '../crowd/contents.ts';
import { SIDES } from '../kernels/layout.ts';
import { checkArea, checkName } from './checks.ts';
import { insideRim, nearestOpenTile, spotOn } from './places.ts';
import { rowsOn } from './rows.ts';
import type { State, WorldLifetime } from './state.ts';
import { UnitHandle } from './units.ts';

const MAX_WALL_SPRITES = 255;

/** What the `wallSprite` column holds for it. */
function spriteNumber({ wallSprites, watcher }: State, sprite: string | null | undefined): number {
  if (sprite === null) return 0;
  if (wallSprites.includes(sprite)) return wallSprites.indexOf(sprite) + 1;
  if (sprite !== undefined) checkName("A wall's sprite", sprite);
  if (wallSprites.length === MAX_WALL_SPRITES) throw new RangeError(`Walls have at most ${MAX_WALL_SPRITES} sprites.`);
  watcher?.checkWall(sprite);
  return wallSprites.push(sprite);
}

/** The rim may be drawn as a wall, but stops everyone whatever is done to it. */
function setWalls(state: State, area: Area, stops: number, sprite: number): void {
  const { crowd } = state;
  setObstacle(crowd, insideRim(crowd, area), stops, 0);
  for (let line = area.y; line < area.y + area.height; line++) {
    crowd.tiles.wallSprite.fill(sprite, line * crowd.size + area.x, line * crowd.size + area.x + area.width);
  }
  state.wallVersion++;
}

export function addWall(life: WorldLifetime, given: Area, sprite: string | null | undefined): void {
  const state = life.contents;
  const { crowd, dice } = state;
  const area = checkArea(given, crowd.size);
  setWalls(state, area, SIDES, spriteNumber(state, sprite));
  for (const unit of rowsOn(state, area).map((row) => new UnitHandle(life, row))) {
    const tile = nearestOpenTile(crowd, { x: unit.x, y: unit.y });
    if (tile === undefined) return;
    unit.moveTo(spotOn(crowd, dice, tile));
  }
}

export function removeWall(state: State, area: Area): void {
  setWalls(state, checkArea(area, state.crowd.size), 0, 0);
}
