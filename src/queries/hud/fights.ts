// The parts of the HUD that tell of assaults, bosses and the warnings on the ground.
import { WARNING } from '../../content/assaults.ts';
import type { BossKind } from '../../content/bosses.ts';
import { COMPASS } from '../../content/omens.ts';
import { RISING_DISTANCE } from '../../content/waves.ts';
import { along, centreOf, distance, heading } from '../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../core/time.ts';
import { NOBODY, rowNear } from '../../engine/simulation.ts';
import type { AssaultHud, BossHud, Danger, Fight } from '../../protocol/fights.ts';
import { bossOfWave } from '../../sim/features/endless/bosses.ts';
import { habitWarnings } from '../../sim/mechanics/combat/habits/warnings.ts';
import { maxHpOf, profileAt } from '../../sim/mechanics/units.ts';
import { hutOf, type World } from '../../sim/state/world.ts';
import { wholeHp } from '../health.ts';

function secondsTo(world: World, tick: number): number {
  return Math.max(0, tick - world.tick) / TICKS_PER_SECOND;
}

function assaultHud(world: World, side: number, marchesAt: number, size: number, boss?: BossKind): AssaultHud[] {
  const since = world.tick - marchesAt;
  if (since < -seconds(WARNING.beforeSeconds) || since > seconds(WARNING.afterSeconds)) return [];
  const place = along(centreOf(hutOf(world)), heading(side / COMPASS.length), RISING_DISTANCE.least);
  const secondsIn = Math.ceil(secondsTo(world, marchesAt));
  return [{ ...place, from: COMPASS[side], secondsIn, size, boss: since <= 0 ? boss : undefined }];
}

function assaultsHud(world: World): AssaultHud[] {
  if (world.game.outcome === 'lost') return [];
  if (world.endless) {
    const boss = bossOfWave(world, world.endless);
    return boss && world.tick <= boss.risesAt ? assaultHud(world, boss.side, boss.risesAt, 0, boss.kind) : [];
  }
  if (world.moon.phase !== 'raging') return [];
  return world.moon.assaults.flatMap(({ side, marchesAt, size, escorts, vermin = 0, boss }) =>
    assaultHud(world, side, marchesAt, size + escorts + vermin, boss),
  );
}

function bossesHud(world: World): BossHud[] {
  const { crowd, tick } = world;
  return world.battle.bosses.flatMap(({ id, kind, y, phase, stunnedUntil, acolytes, move }) => {
    const row = rowNear(crowd, id, y);
    if (row === NOBODY) return [];
    return {
      id,
      kind,
      x: crowd.units.x[row],
      y: crowd.units.y[row],
      hp: wholeHp(crowd.units.hp[row]),
      maxHp: wholeHp(maxHpOf(profileAt(world, row))),
      phase,
      stunned: tick < stunnedUntil,
      acolytes: acolytes.map((acolyte) => ({ x: acolyte.x, y: acolyte.y })),
      move: move && { name: move.name, secondsLeft: secondsTo(world, move.landsAt), blows: move.blows },
    };
  });
}

/** A long front has hundreds of small dangers. Only those within so many tiles of a player are listed. */
const DANGER_TILES = 8;

function dangersHud(world: World): Danger[] {
  const great = world.battle.telegraphs.filter(({ harm, lastsUntil }) => harm.players && world.tick <= lastsUntil);
  const common = habitWarnings(world).filter(({ zone }) =>
    world.players.some((player) => distance(player, zone) < zone.reach + DANGER_TILES),
  );
  return [...great, ...common].map(({ zone, landsAt }) => ({ ...zone, secondsIn: secondsTo(world, landsAt) }));
}

export function fightOf(world: World): Fight {
  return { assaults: assaultsHud(world), bosses: bossesHud(world), dangers: dangersHud(world) };
}
