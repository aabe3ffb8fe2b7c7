// Warnings on the ground, and what shows of a boss beyond its figure.
import { BOSS_FIGURES } from '../content/boss-figures.ts';
import { BOSSES, MOVES } from '../content/bosses.ts';
import { CLIPS, FIRST_FRAME, type FigureName } from '../content/sprites.ts';
import { along, distance, heading, wayBetween, type Point } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import { FRAME_MASK, PLACE_UNITS_PER_TILE } from '../engine/formats.ts';
import { AIRBORNE, FLAGS, NOBODY, rowNear } from '../engine/simulation.ts';
import type { Boss } from '../sim/state/bosses.ts';
import type { World } from '../sim/state/world.ts';
import { DrawList, SIGN, type Spray } from './draw-list.ts';
import { isThronged } from './outlines.ts';
import { softenFlash } from './zombie-poses.ts';

/** A blow to leave, its flash, ground that goes on hurting, and a channel to break. */
const COLOURS = { warning: 0xffd75e, landing: 0xffffff, lingering: 0xb6f05a, channel: 0x9fe8ff };
const GLOW = { radius: 5, colour: 0x504038 };
const FALLEN = { ticks: seconds(20), ticksPerFrame: 7 };
// prettier-ignore
const MOTE: Spray = { colour: COLOURS.channel, count: 4, life: 1, speed: 0, lift: 0, gravity: 0, spread: 0.1, height: 0.9, size: 4, glow: 1 };
const STAR: Spray = { ...MOTE, colour: COLOURS.warning, count: 5, height: 2.6, size: 4 };
/** The end of a leap is drawn as an arc this long and high. */
const LEAP = { ticks: seconds(0.5), tiles: 2 };
const MOTE_TILES = 0.45;

export function drawTelegraphs({ battle, tick }: World, draw: DrawList): void {
  for (const { zone, from, landsAt, lastsUntil, harm } of battle.telegraphs) {
    const filled = Math.min(1, (tick - from) / (landsAt - from));
    const landed = tick > lastsUntil ? COLOURS.landing : COLOURS.lingering;
    draw.zone(zone, filled, tick > landsAt ? landed : harm.players ? COLOURS.warning : COLOURS.channel);
  }
}

/** Specks that flow from one point to another. */
function drawStream(draw: DrawList, from: Point, to: Point, tick: number): void {
  const way = wayBetween(from, to);
  for (let tiles = (tick * 0.06) % MOTE_TILES; tiles < distance(from, to); tiles += MOTE_TILES) {
    const { x, y } = along(from, way, tiles);
    draw.burst(MOTE, x, y, 0.05, Math.floor(tiles * 7));
  }
}

function figureOfBoss({ kind, phase }: Boss): FigureName {
  return phase === BOSSES[kind].phases.length - 1 ? `${kind}_enraged` : kind;
}

/** It rears while it winds up, droops while it is stunned, and looks the part in its last phase. */
function poseBoss({ crowd, tick }: World, draw: DrawList, boss: Boss): void {
  const row = rowNear(crowd, boss.id, boss.y);
  if (row === NOBODY) return;
  const figure = figureOfBoss(boss);
  const look = softenFlash(draw.lookOf(row));
  let frame = (look & FRAME_MASK) - FIRST_FRAME[`${boss.kind}.idle`] + FIRST_FRAME[`${figure}.idle`];
  if (boss.move) frame = FIRST_FRAME[`${figure}.attack`];
  else if (tick < boss.stunnedUntil) frame = FIRST_FRAME[`${figure}.attack`] + 2;
  draw.setLook(row, (look & ~FRAME_MASK) | frame);
  if (!boss.move || !(crowd.units.state[row * 4 + FLAGS] & AIRBORNE)) return;
  const left = Math.min(1, (boss.move.landsAt - tick) / LEAP.ticks);
  draw.lift(row, Math.round(Math.min(boss.y - 1, 4 * left * (1 - left) * LEAP.tiles) * PLACE_UNITS_PER_TILE));
}

function drawBoss(draw: DrawList, boss: Boss, tick: number): void {
  const { x, y, move, acolytes } = boss;
  draw.light(x, y, GLOW.radius, GLOW.colour, 1);
  for (const acolyte of acolytes) {
    drawStream(draw, acolyte, boss, tick);
    draw.zone({ x: acolyte.x, y: acolyte.y, reach: 0.7 }, 1, COLOURS.channel);
  }
  if (acolytes.length > 0) draw.zone({ x, y, reach: BOSSES[boss.kind].bulk + 0.5 }, 1, COLOURS.channel);
  if (move?.blows) drawStream(draw, MOVES[move.name].heals ? { x, y: y - 9 } : move.zones[0], boss, tick);
  for (let star = 0; star < 5 && tick < boss.stunnedUntil; star++) {
    const way = heading(tick / 40 + star / 5);
    draw.burst(STAR, x + way.x * 0.8, y + way.y * 0.3, 0.05, star);
  }
}

export function drawBosses(world: World, draw: DrawList): void {
  const { tick } = world;
  const { bosses, fallenBoss } = world.battle;
  for (const boss of bosses) {
    poseBoss(world, draw, boss);
    drawBoss(draw, boss, tick);
    if (isThronged(world)) draw.outline(FIRST_FRAME.boss_mark, boss.x, boss.y - BOSS_FIGURES[boss.kind].height, SIGN);
  }
  if (!fallenBoss || tick - fallenBoss.at >= FALLEN.ticks) return;
  const { kind, x, y, at } = fallenBoss;
  const frame = Math.min(CLIPS.death - 1, Math.floor((tick - at) / FALLEN.ticksPerFrame));
  draw.sprite(FIRST_FRAME[`${kind}_enraged.death`] + frame, x, y);
}
