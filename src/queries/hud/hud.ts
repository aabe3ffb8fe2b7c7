import { isEnemyKind } from '../../content/creatures.ts';
import { mightAtLevel, xpAtLevel } from '../../content/levels.ts';
import { modeOf } from '../../content/modes.ts';
import { ABILITIES } from '../../content/spells.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { centreOf, lengthOf, type Point } from '../../core/maths.ts';
import { namesOf, tableOf } from '../../core/table.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { EventKind } from '../../protocol/events.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { whyNoSpellChoice } from '../../sim/features/spells/spellbook.ts';
import { countZombies, zombieCapacity } from '../../sim/features/zombies/roster.ts';
import { dateOf, dawnAfter, ticksToMoonset } from '../../sim/mechanics/calendar.ts';
import { ownedLand } from '../../sim/mechanics/map/land.ts';
import { demandPlayer, hpOfPlayer } from '../../sim/mechanics/players/body.ts';
import { runOf } from '../../sim/mechanics/run.ts';
import { isGone, maxHpOf, profileAt, sideOf } from '../../sim/mechanics/units.ts';
import { hutOf, type World } from '../../sim/state/world.ts';
import { skyOf } from '../../view/weather.ts';
import { wholeHp } from '../health.ts';
import { enemiesBefore, nextMoonHud } from '../moon-ahead.ts';
import { comingHud, daylightHud, repairsHud, weatherHud, workHud } from './calendar.ts';
import { companionHud, endlessHud, predatorsHud, sleepHud } from './creatures.ts';
import { fightOf } from './fights.ts';
import { labourHud, moonCallHud } from './labour.ts';
import { framingHud } from './framing.ts';
import { happeningsHud } from './happenings.ts';
import { eventsFor } from './news.ts';
import { downSecondsOf, partyHud } from './party.ts';

const FIGHTING: EventKind[] = ['enemy_slain', 'player_hurt', 'hut_struck', 'wall_fell', 'zombie_fell'];
const SECTORS = 12;
/** A horde larger than this is everywhere, and needs no arrows. */
const MOST_TRACKED = 1000;

function findThreats(world: World, player: Point): WorldHud['threats'] {
  const { units, count } = world.crowd;
  if (modeOf(world).rebuilds || world.moon.omen === 'fog' || count > MOST_TRACKED) return [];
  const waiting = new Set(world.moon.assaults.flatMap((assault) => assault.waiting.map(({ id }) => id)));
  const sectors = new Map<number, WorldHud['threats'][number]>();
  for (let row = 0; row < count; row++) {
    const profile = profileAt(world, row);
    if (isGone(world, row) || sideOf(profile) !== 'enemy' || waiting.has(units.id[row])) continue;
    const [x, y] = [units.x[row], units.y[row]];
    const sector = Math.floor((Math.atan2(y - player.y, x - player.x) / Math.PI + 1) * (SECTORS / 2)) % SECTORS;
    const threat = sectors.get(sector) ?? { x, y, count: 0, rabbit: false };
    if (lengthOf(x - player.x, y - player.y) < lengthOf(threat.x - player.x, threat.y - player.y)) {
      [threat.x, threat.y] = [x, y];
    }
    threat.count++;
    threat.rabbit ||= profile.kind === 'killer_rabbit';
    sectors.set(sector, threat);
  }
  return [...sectors].sort(([a], [b]) => a - b).map(([, threat]) => threat);
}

function countEnemies(world: World): WorldHud['enemies'] {
  const enemies: WorldHud['enemies'] = {};
  for (const profile of world.battle.profiles) {
    const { kind, alive } = profile;
    if (alive > 0 && sideOf(profile) === 'enemy' && isEnemyKind(kind)) enemies[kind] = (enemies[kind] ?? 0) + alive;
  }
  return enemies;
}

function historyOf(world: World, viewer: number): WorldHud['history'] {
  const history = eventsFor(world, viewer);
  for (const event of FIGHTING) delete history[event];
  return history;
}

export function hudOf(world: World, viewer: number): WorldHud {
  const player = demandPlayer(world, viewer);
  const { level } = player;
  const hut = hutOf(world);
  const calendar = dateOf(world.calendar.clock);
  const secondsUntil = (tick: number): number => Math.max(0, tick - world.tick) / TICKS_PER_SECOND;
  return {
    outcome: world.game.outcome,
    run: { ...runOf(world, player), mayChoose: player.mayChoose ?? false },
    calendar,
    sky: skyOf(world).colour,
    player: {
      id: viewer,
      x: player.x,
      y: player.y,
      hp: wholeHp(hpOfPlayer(world, player)),
      maxHp: wholeHp(maxHpOf({ kind: 'necromancer', might: mightAtLevel(level) })),
      level,
      xp: player.xp - xpAtLevel(level),
      xpNeeded: xpAtLevel(level + 1) - xpAtLevel(level),
      downSeconds: downSecondsOf(world, player),
    },
    party: partyHud(world),
    cooldowns: tableOf(namesOf(ABILITIES), (ability) => secondsUntil(player.readyAt[ability])),
    hut: { ...centreOf(hut), hp: Math.ceil(hut.hp), maxHp: BUILDINGS[hut.type].hp },
    zombies: {
      active: world.battle.heads.farm,
      capacity: zombieCapacity(world),
      raised: world.battle.heads.raised,
      stored: countZombies(world, 'stored'),
      fallen: countZombies(world, 'fallen'),
      dead: countZombies(world, 'dead'),
      raiding: countZombies(world, 'raiding'),
    },
    labour: labourHud(world),
    enemies: countEnemies(world),
    moon: {
      phase: world.moon.phase,
      secondsLeft: Math.ceil(ticksToMoonset(world.calendar.clock) / TICKS_PER_SECOND),
      tally: { ...world.moon.tally, loot: { ...world.moon.tally.loot } },
    },
    fight: framingHud(world),
    threats: findThreats(world, player),
    ...fightOf(world),
    daylight: daylightHud(world),
    weather: weatherHud(world),
    inventory: { ...world.stock.inventory },
    farm: world.map.farm,
    land: ownedLand(world),
    expansions: world.map.expansions,
    work: workHud(world, player),
    repairs: repairsHud(world),
    coming: comingHud(world),
    boons: {
      held: { ...world.upgrades.boons.held },
      offered: world.upgrades.boons.offers[0] ?? [],
      waiting: world.upgrades.boons.offers.length,
    },
    perks: { towerRange: world.upgrades.perks.towerRange, recovery: world.upgrades.perks.recovery },
    spells: { carried: [...player.spells], whyFixed: whyNoSpellChoice(world, player) ?? null },
    weapons: { wielded: player.weapon, owned: { ...world.stock.armoury } },
    companion: companionHud(world),
    ...predatorsHud(world),
    sleep: sleepHud(world, player),
    enemiesBeforeDawn: enemiesBefore(world, dawnAfter(world.calendar.clock)),
    nextMoon: nextMoonHud(world),
    moonCall: moonCallHud(world),
    happenings: happeningsHud(world),
    endless: endlessHud(world),
    history: historyOf(world, viewer),
    typesBuilt: [...world.map.typesBuilt],
    won: world.news.events.victory !== undefined,
  };
}
