import { CORPSE_BURST, RAISE, RALLY, SPELLS, type SpellName } from '../../content/spells.ts';
import { distance, type Point } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import { bodiesWithin, useBody } from '../combat/bodies.ts';
import { damageAgainst, hurtUnit } from '../combat/damage.ts';
import { ENEMY, FRIEND, HASTE } from '../crowd/columns.ts';
import { unitsWithin } from '../crowd/search.ts';
import { show } from '../effects.ts';
import { nearestFreePoint } from '../farm/places.ts';
import type { Rule } from '../rule.ts';
import { isHostile, maxHpOf, profileAt, profileFor, raiseUnit, roomForUnits } from '../units.ts';
import type { Player, World } from '../world.ts';
import { attackOfPlayer, directionOf, useAbility, whyNotReady } from './abilities.ts';
import { turnPlayer } from './body.ts';

interface Working {
  /** The rows, of bodies or of units, that the spell would act on. */
  subjects(world: World, at: Point): number[];
  /** The refusal when there are none. */
  wasted: string;
  work(world: World, player: Player, row: number): void;
}

const WORKINGS: Record<SpellName, Working> = {
  corpse_burst: {
    subjects: ({ bodies, tick }, { x, y }) =>
      bodiesWithin(bodies, tick, x, y, SPELLS.corpse_burst.radius).slice(0, CORPSE_BURST.mostBodies),
    wasted: 'No body lies there. Aim at the fallen.',
    work(world, player, body) {
      const { bodies, crowd } = world;
      const [x, y] = [bodies.x[body], bodies.y[body]];
      const attack = attackOfPlayer(world, player) * CORPSE_BURST.power;
      useBody(bodies, body);
      show(world, 'blast', x, y);
      for (const row of unitsWithin(crowd, ENEMY, x, y, CORPSE_BURST.blastRadius)) {
        hurtUnit(world, row, damageAgainst(attack, profileAt(world, row)), true);
      }
    },
  },

  rally: {
    subjects: (world, { x, y }) =>
      unitsWithin(world.crowd, FRIEND, x, y, SPELLS.rally.radius).filter(
        (row) => profileAt(world, row).origin !== 'player',
      ),
    wasted: 'No zombie is near enough to hear you.',
    work(world, _, row) {
      const { units } = world.crowd;
      const full = maxHpOf(profileAt(world, row));
      units.hp[row] = Math.min(full, units.hp[row] + full * RALLY.heals);
      units.timers[row * 4 + HASTE] = seconds(RALLY.seconds);
      show(world, 'mend', units.x[row], units.y[row]);
    },
  },

  raise: {
    subjects: (world, { x, y }) =>
      bodiesWithin(world.bodies, world.tick, x, y, SPELLS.raise.radius)
        .filter((body) => isHostile(world.profiles[world.bodies.profile[body]]))
        .slice(0, Math.max(0, Math.min(RAISE.mostBodies, roomForUnits(world)))),
    wasted: 'No slain enemy lies there. Aim at the fallen.',
    work(world, _, body) {
      const { bodies, moon } = world;
      const { kind, might, giant } = world.profiles[bodies.profile[body]];
      const { x, y } = nearestFreePoint(world, { x: bodies.x[body], y: bodies.y[body] });
      useBody(bodies, body);
      raiseUnit(world, profileFor(world, kind, 'raised', might, giant), x, y);
      show(world, 'soul', x, y);
      if (moon.phase === 'raging') moon.tally.raised++;
    },
  },
};

/** Where a spell is centred: where the player points, drawn in to its range. */
function centreOfCast(player: Player, { spell, x = player.x, y = player.y }: CommandOf<'CAST'>): Point {
  const way = directionOf(x - player.x, y - player.y, player.facing);
  const reach = Math.min(SPELLS[spell].range, distance(player, { x, y }));
  return { x: player.x + way.x * reach, y: player.y + way.y * reach };
}

export const CAST: Rule<'CAST'> = {
  check(world, player, command) {
    const working = WORKINGS[command.spell];
    const hasSubject = (): boolean => working.subjects(world, centreOfCast(player, command)).length > 0;
    return whyNotReady(world, player, command.spell) ?? (hasSubject() ? undefined : working.wasted);
  },
  apply(world, player, command) {
    const working = WORKINGS[command.spell];
    const at = centreOfCast(player, command);
    useAbility(world, player, command.spell);
    turnPlayer(world, player, directionOf(at.x - player.x, at.y - player.y, player.facing));
    show(world, 'sigil', at.x, at.y);
    for (const row of working.subjects(world, at)) working.work(world, player, row);
  },
};
