import type { EffectKind } from '../../../content/effects.ts';
import {
  ACID,
  BLINK,
  CORPSE_BURST,
  DEATH_MARK,
  FROST,
  RAISE,
  RALLY,
  SPELLS,
  type SpellName,
} from '../../../content/spells.ts';
import { contains, distance, lengthOf, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { hasten, slow, unitsWithin } from '../../../engine/simulation.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import { blast } from '../../mechanics/combat/blasts.ts';
import { enemiesWithin } from '../../mechanics/combat/bulk.ts';
import { dealBlow } from '../../mechanics/combat/damage.ts';
import { spillPool } from '../../mechanics/combat/pools.ts';
import { raisable, raiseBody } from '../../mechanics/combat/raising.ts';
import { bestRows, isGreat, isPrimeTarget } from '../../mechanics/combat/targets.ts';
import { cue } from '../../mechanics/cues.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { attackOfPlayer, directionOf, useAbility, whyNotReady } from '../../mechanics/players/abilities.ts';
import { dropChores, placePlayer, turnPlayer } from '../../mechanics/players/body.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { healUnit, maxHpOf, profileAt } from '../../mechanics/units.ts';
import { bodiesWithin, useBody } from '../../state/bodies.ts';
import { ENEMY_OR_FLYER, FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp, type Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { boneWallTiles, raiseBoneWall } from './bone-wall.ts';

interface SpellRule {
  /** The refusal when it would do nothing there. */
  whyWasted(world: World, player: Player, at: Point): string | undefined;
  cast(world: World, player: Player, at: Point): void;
}

interface SpellOnRows {
  /** The rows, of bodies or of units, that the spell would act on. */
  subjects(world: World, at: Point): number[];
  /** The refusal when there are none. */
  wasted: string;
  work(world: World, player: Player, row: number): void;
  /** What shows it. */
  effect?: EffectKind;
}

function onRows(spell: SpellName, rule: SpellOnRows): SpellRule {
  return {
    whyWasted: (world, _, at) => (rule.subjects(world, at).length > 0 ? undefined : rule.wasted),
    cast(world, player, at) {
      addEffect(world, rule.effect ?? 'sigil', at.x, at.y, SPELLS[spell].radius);
      for (const row of rule.subjects(world, at)) rule.work(world, player, row);
    },
  };
}

const NO_ENEMY = 'No enemy stands there.';

/** A boss or a prime target before any other, and of two alike the nearer to the aim. */
function mostWanted(world: World, { x, y }: Point): number[] {
  const { units } = world.crowd;
  const { radius } = SPELLS.death_mark;
  const rankOf = (row: number): number => Number(isPrimeTarget(world, row) || isGreat(world, row));
  const rows = enemiesWithin(world, ENEMY_OR_FLYER, x, y, radius);
  return bestRows(rows, 1, (row) => 2 * radius * rankOf(row) - lengthOf(units.x[row] - x, units.y[row] - y));
}

function wayOfCast(player: Player, at: Point): Point {
  return directionOf(at.x - player.x, at.y - player.y, player.facing);
}

const SPELL_RULES: Record<SpellName, SpellRule> = {
  corpse_burst: onRows('corpse_burst', {
    subjects: ({ battle: { bodies }, tick, upgrades: { perks } }, { x, y }) =>
      bodiesWithin(bodies, tick, x, y, SPELLS.corpse_burst.radius).slice(
        0,
        CORPSE_BURST.mostBodies * (1 + perks.burstSize),
      ),
    wasted: 'No body lies there. Aim at the fallen.',
    work(world, player, body) {
      const { bodies } = world.battle;
      const [x, y] = [bodies.x[body], bodies.y[body]];
      const radius = CORPSE_BURST.blastRadius * (1 + world.upgrades.perks.burstSize);
      useBody(bodies, body);
      addEffect(world, 'blast', x, y, radius);
      blast(world, x, y, radius, attackOfPlayer(world, player) * CORPSE_BURST.power, player);
    },
  }),

  rally: onRows('rally', {
    subjects: (world, { x, y }) =>
      unitsWithin(world.crowd, FRIEND, x, y, SPELLS.rally.radius).filter(
        (row) => profileAt(world, row).origin !== 'player',
      ),
    wasted: 'No zombie is near enough to hear you.',
    work(world, _, row) {
      const { units } = world.crowd;
      healUnit(world, row, maxHpOf(profileAt(world, row)) * RALLY.heals);
      hasten(units, row, seconds(RALLY.seconds));
      addEffect(world, 'mend', units.x[row], units.y[row]);
    },
  }),

  raise: onRows('raise', {
    subjects: (world, at) => raisable(world, at, SPELLS.raise.radius, RAISE.mostBodies),
    wasted: 'No slain enemy lies there. Aim at the fallen.',
    work: (world, _, body) => raiseBody(world, body),
  }),

  frost: onRows('frost', {
    subjects: (world, { x, y }) => enemiesWithin(world, ENEMY_OR_FLYER, x, y, SPELLS.frost.radius),
    wasted: NO_ENEMY,
    effect: 'freeze',
    work(world, player, row) {
      slow(world.crowd.units, row, seconds(FROST.seconds));
      dealBlow(world, row, attackOfPlayer(world, player) * FROST.power, player);
    },
  }),

  blink: {
    whyWasted: (world, player, at) =>
      distance(player, nearestFreePoint(world, at)) < 1 ? 'No open ground lies there. Aim further off.' : undefined,
    cast(world, player, at) {
      const to = nearestFreePoint(world, at);
      for (const { x, y } of [player, to]) {
        addEffect(world, 'blink', x, y);
        blast(world, x, y, SPELLS.blink.radius, attackOfPlayer(world, player) * BLINK.power, player);
      }
      dropChores(player);
      // The blast may have set off what put the caster down.
      if (isUp(player)) placePlayer(world, player, to);
    },
  },

  death_mark: onRows('death_mark', {
    subjects: mostWanted,
    wasted: NO_ENEMY,
    work(world, player, row) {
      const { id, x, y } = world.crowd.units;
      world.battle.marks.push({ id: id[row], x: x[row], y: y[row], until: world.tick + seconds(DEATH_MARK.seconds) });
      addEffect(world, 'marked', x[row], y[row]);
      dealBlow(world, row, attackOfPlayer(world, player) * DEATH_MARK.power, player);
    },
  }),

  bone_wall: {
    whyWasted: (world, player, at) =>
      boneWallTiles(world, at, wayOfCast(player, at)).length > 0 ? undefined : 'No open ground lies there.',
    cast: (world, player, at) => raiseBoneWall(world, boneWallTiles(world, at, wayOfCast(player, at))),
  },

  acid: {
    whyWasted: ({ crowd: { size } }, _, { x, y }) =>
      contains({ x: 1, y: 1, width: size - 2, height: size - 2 }, x, y) ? undefined : 'No ground lies there.',
    cast(world, player, { x, y }) {
      const [damage, until] = [attackOfPlayer(world, player) * ACID.power, world.tick + seconds(ACID.seconds)];
      addEffect(world, 'sizzle', x, y);
      spillPool(world, { kind: 'acid', x, y, radius: SPELLS.acid.radius, damage, until, by: player.id });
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
    const { spell } = command;
    if (!player.spells.includes(spell)) return `You do not carry ${SPELLS[spell].name}. Choose it in the spellbook.`;
    return (
      whyNotReady(world, player, spell) ?? SPELL_RULES[spell].whyWasted(world, player, centreOfCast(player, command))
    );
  },
  apply(world, player, command) {
    const at = centreOfCast(player, command);
    useAbility(world, player, command.spell);
    turnPlayer(world, player, wayOfCast(player, at));
    SPELL_RULES[command.spell].cast(world, player, at);
    for (const boss of world.battle.bosses) boss.castAt = world.tick;
    cue(world, 'cast', at.x, at.y, player.id);
  },
};
