// What a player does to a world while its ticks are timed. A command that is refused fails the trial.
import { makeRoom } from '../../src/app/saves/pack.ts';
import { BOON_NAMES } from '../../src/content/boons.ts';
import { DAWN_HOUR, PACES } from '../../src/content/calendar.ts';
import { RAIDING } from '../../src/content/raids.ts';
import { FIRST_SPELLS, type SpellName } from '../../src/content/spells.ts';
import { BUILDINGS } from '../../src/content/structures.ts';
import { centreOf, distance, grown, tilesOf, type Point } from '../../src/core/maths.ts';
import { seconds } from '../../src/core/time.ts';
import type { CommandInput } from '../../src/protocol/commands.ts';
import type { BuildingReport } from '../../src/protocol/reports.ts';
import type { WorkloadName } from '../suite/trials.ts';
import type { Rig } from './rig.ts';

type Game = Rig['simulation'];

/** Yields the number of ticks to run before it goes on. */
export type Workload = (game: Game) => AsyncGenerator<number, void>;

/** Ticks between one act and the next: four or five acts a second. */
const GAP = 7;
const WALLS_IN_A_DRAG = 8;
const PLENTY = 100_000;
const DEADLY = 1e12;
/** The enemies this near to a wall press on it. */
const FRONT_TILES = 4;
/** So many walls are looked at to find the front. */
const WALLS_TRIED = 40;

async function order(game: Game, command: CommandInput): Promise<void> {
  const verdict = await game.send(command);
  if (!verdict.ok) throw new Error(`The workload's ${command.type} was refused: ${verdict.reason}`);
}

async function firstAllowed(game: Game, commands: CommandInput[]): Promise<CommandInput | undefined> {
  for (const command of commands) if ((await game.check(command)).ok) return command;
  return undefined;
}

/** As the page saves a running game. */
async function* save(game: Game): ReturnType<Workload> {
  await game.takeProgress(true, await makeRoom(await game.roomForCopy()));
  yield GAP;
}

/** A standing wall at which the enemies are thickest, and places a little to each side of it. */
async function findFront(game: Game): Promise<{ wall: BuildingReport; inside: Point; outside: Point }> {
  const buildings = await game.buildings();
  const hut = centreOf(buildings[0]);
  const walls = buildings.filter(({ type, hp }) => BUILDINGS[type].wall && hp > 0);
  const pressed = [];
  for (const wall of walls.filter((_, place) => place % Math.ceil(walls.length / WALLS_TRIED) === 0))
    pressed.push({ wall, foes: (await game.foesIn(grown(wall, FRONT_TILES), wall, 500)).length });
  const { wall } = pressed.reduce((most, each) => (each.foes > most.foes ? each : most));
  const outward = (tiles: number): Point => {
    const { x, y } = centreOf(wall);
    const share = tiles / distance(hut, { x, y });
    return { x: x + (x - hut.x) * share, y: y + (y - hut.y) * share };
  };
  return { wall, inside: outward(-3), outside: outward(3) };
}

/** A zombie is added by the caster and an enemy killed at the aim, so that no spell lacks a subject. */
async function* cast(game: Game, spell: SpellName): ReturnType<Workload> {
  const { wall, inside, outside } = await findFront(game);
  await game.cheat('teleport', [inside.x, inside.y]);
  yield GAP;
  await game.cheat('spawn', ['brute', inside.x, inside.y]);
  yield GAP;
  const [foe] = await game.foesIn(grown(wall, FRONT_TILES), outside, 1);
  const { x, y } = foe ?? outside;
  await game.cheat('hurt', [foe?.id ?? (await game.cheat('spawn', ['rat', x, y])), DEADLY]);
  yield 1;
  await order(game, { type: 'CAST', spell, x, y });
  yield GAP;
}

/** Drags out a line of walls behind the front, sells one of them, and then loses a wall of the front. */
async function* buildAndBreak(game: Game): ReturnType<Workload> {
  const { wall, inside } = await findFront(game);
  const around = grown({ x: Math.floor(inside.x), y: Math.floor(inside.y), width: 1, height: 1 }, 6);
  const sites = tilesOf(around)
    .sort((a, b) => distance(a, inside) - distance(b, inside))
    .map(({ x, y }): CommandInput => ({ type: 'PLACE_BUILDING', buildingType: 'stone_wall', x, y }));
  for (let built = 0; built < WALLS_IN_A_DRAG; built++)
    await order(game, (await firstAllowed(game, sites)) ?? sites[0]);
  yield GAP;
  const newest = (await game.buildings('stone_wall')).slice(-WALLS_IN_A_DRAG);
  const sales = newest.map(({ id }): CommandInput => ({ type: 'REMOVE_BUILDING', buildingId: id }));
  await order(game, (await firstAllowed(game, sales)) ?? sales[0]);
  yield GAP;
  await game.cheat('hurt', [wall.id, DEADLY]);
  yield GAP;
}

/** Takes an upgrade, if one is on offer. */
async function* upgrade(game: Game): ReturnType<Workload> {
  const choices = BOON_NAMES.map((boon): CommandInput => ({ type: 'CHOOSE_BOON', boon }));
  const choice = await firstAllowed(game, choices);
  if (choice) await order(game, choice);
  yield GAP;
}

/** About six seconds, which is longer than any flow field takes to start again. */
async function* battle(game: Game): ReturnType<Workload> {
  await game.cheat('give', ['stone', PLENTY]);
  yield GAP;
  for (const spell of FIRST_SPELLS) {
    yield* cast(game, spell);
    yield* buildAndBreak(game);
    yield* save(game);
    yield* upgrade(game);
  }
}

/** From noon to noon. The squad is away throughout, and the dawn is saved as every dawn is. */
async function* farmDay(game: Game): ReturnType<Workload> {
  const { zombies } = await game.roster({ states: ['active'], sort: 'power' });
  await order(game, {
    type: 'SEND_RAID',
    raid: 'rabbit_cave',
    zombieIds: zombies.slice(0, RAIDING.squad).map(({ id }) => id),
  });
  yield seconds(PACES.brisk.minutes * 60 + 5);
  const [{ dawns }, { raids }] = [await game.takeProgress(false), await game.ledger()];
  if (dawns.length === 0 || !raids.latest)
    throw new Error('The day passed without a dawn, or without the raid ending.');
}

/** `prepare` comes before the ticks that warm the world up. */
export const WORKLOADS: Record<WorkloadName, { prepare?: (game: Game) => Promise<unknown>; play: Workload }> = {
  battle: { play: battle },
  farmDay: { prepare: (game) => game.cheat('setTime', [{ day: 2, hour: DAWN_HOUR + 6 }]), play: farmDay },
};
