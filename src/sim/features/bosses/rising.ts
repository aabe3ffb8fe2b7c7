// How a boss comes onto the field, and what its death brings.
import { BOSS_HP_PER_FRIEND, BOSS_TILES, BOSSES, MOST_BOSSES, type BossKind } from '../../../content/bosses.ts';
import { bossMight, twistsOf } from '../../../content/ladder.ts';
import { modeOf } from '../../../content/modes.ts';
import { COMPASS } from '../../../content/omens.ts';
import { along, boundsOf, centreOf, contains, grown, heading, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { DRIVEN, FLAGS, NOBODY, rowNear } from '../../../engine/simulation.ts';
import { besideOf, furyOf } from '../../mechanics/fury.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { farmBuildings } from '../../mechanics/map/structures.ts';
import { announce } from '../../mechanics/news.ts';
import { presentPlayers } from '../../mechanics/players/presence.ts';
import { gainLoot } from '../../mechanics/stock.ts';
import { crumble, crumbleUnit, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import type { Boss } from '../../state/bosses.ts';
import { addEffect } from '../../state/effects.ts';
import { hutOf, type World } from '../../state/world.ts';

/** Where a boss rises on a side: clear of the farm and of all that is built. */
export function bossGate(world: World, side: number): Point {
  const hut = centreOf(hutOf(world));
  const way = heading(side / COMPASS.length);
  const built = grown(boundsOf(farmBuildings(world)), 4);
  let tiles = BOSS_TILES.rises;
  while (contains(built, hut.x + way.x * tiles, hut.y + way.y * tiles)) tiles++;
  return nearestFreePoint(world, along(hut, way, tiles));
}

export function hasRoomForBoss(world: World): boolean {
  return world.battle.bosses.length < MOST_BOSSES && roomForUnits(world) > 0;
}

/** The caller has seen that there is room. Its post is on the side of the hut where it rises. */
export function raiseBoss(world: World, kind: BossKind, origin: 'escort' | 'stray', { x, y }: Point): Boss {
  const party = 1 + BOSS_HP_PER_FRIEND * Math.max(0, presentPlayers(world).length - 1);
  const might = Math.sqrt(furyOf(world)) * modeOf(world).bossHp[kind] * besideOf(world) * party;
  const row = raiseUnit(world, profileFor(world, kind, origin, might * bossMight(kind, twistsOf(world.game))), x, y);
  const { units } = world.crowd;
  units.state[row * 4 + FLAGS] |= DRIVEN;
  const hut = centreOf(hutOf(world));
  const side = Math.abs(x - hut.x) > Math.abs(y - hut.y) ? (x > hut.x ? 0 : 2) : y > hut.y ? 1 : 3;
  const boss: Boss = {
    id: units.id[row],
    kind,
    x,
    y,
    roseAt: world.tick,
    phase: 0,
    turn: 0,
    side,
    move: undefined,
    charge: undefined,
    readyAt: world.tick + seconds(2.5),
    stunnedUntil: 0,
    struckAt: {},
    castAt: world.tick,
    allowance: 0,
    acolytes: [],
  };
  world.battle.bosses.push(boss);
  announce(world, `boss_rose:${kind}`);
  return boss;
}

/** Takes a boss that is no longer on the field off the list, with all that it had laid on the ground. */
export function forgetBoss(world: World, boss: Boss): void {
  const { battle, crowd } = world;
  battle.bosses = battle.bosses.filter((other) => other !== boss);
  battle.telegraphs = battle.telegraphs.filter(({ owner }) => owner !== boss.id);
  for (const { id, y } of boss.acolytes) {
    const row = rowNear(crowd, id, y);
    if (row !== NOBODY) crumbleUnit(world, row);
  }
}

/** Turns every escort to dust, bosses too. */
export function crumbleEscorts(world: World): void {
  if (world.battle.heads.escort === 0) return;
  crumble(world, 'escort');
  for (const boss of world.battle.bosses) if (rowNear(world.crowd, boss.id, boss.y) === NOBODY) forgetBoss(world, boss);
}

/** A slain boss leaves its reward, and the last of a night takes its escorts with it. */
export function rewardBosses(world: World): void {
  const { battle } = world;
  if (battle.bosses.length === 0) return;
  for (const { id, x, y, profile } of battle.deaths) {
    const boss = battle.bosses.find((each) => each.id === id);
    if (!boss) continue;
    const { kind } = boss;
    forgetBoss(world, boss);
    battle.fallenBoss = { kind, x, y, at: world.tick };
    addEffect(world, 'quake', x, y);
    gainLoot(world, BOSSES[kind].reward, { x, y });
    announce(world, `boss_slain:${kind}`);
    if (profile.origin !== 'escort' || battle.bosses.length > 0) continue;
    world.moon.tide = 0;
    crumbleEscorts(world);
  }
}
