import { CORPSE_BURST, RAISE, RALLY, SPELLS, type SpellName } from '../../../content/spells.ts';
import { distance, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { hasten, unitsWithin } from '../../../engine/simulation.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import { blast } from '../../mechanics/combat/blasts.ts';
import { raisable, raiseBody } from '../../mechanics/combat/raising.ts';
import { attackOfPlayer, directionOf, useAbility, whyNotReady } from '../../mechanics/players/abilities.ts';
import { turnPlayer } from '../../mechanics/players/body.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { healUnit, maxHpOf, profileAt } from '../../mechanics/units.ts';
import { bodiesWithin, useBody } from '../../state/bodies.ts';
import { FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';

interface SpellRule {
  /** The rows, of bodies or of units, that the spell would act on. */
  subjects(world: World, at: Point): number[];
  /** The refusal when there are none. */
  wasted: string;
  work(world: World, player: Player, row: number): void;
}

const SPELL_RULES: Record<SpellName, SpellRule> = {
  corpse_burst: {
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
  },

  rally: {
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
  },

  raise: {
    subjects: (world, at) => raisable(world, at, SPELLS.raise.radius, RAISE.mostBodies),
    wasted: 'No slain enemy lies there. Aim at the fallen.',
    work: (world, _, body) => raiseBody(world, body),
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
    const rule = SPELL_RULES[command.spell];
    const hasSubject = (): boolean => rule.subjects(world, centreOfCast(player, command)).length > 0;
    return whyNotReady(world, player, command.spell) ?? (hasSubject() ? undefined : rule.wasted);
  },
  apply(world, player, command) {
    const rule = SPELL_RULES[command.spell];
    const at = centreOfCast(player, command);
    useAbility(world, player, command.spell);
    turnPlayer(world, player, directionOf(at.x - player.x, at.y - player.y, player.facing));
    addEffect(world, 'sigil', at.x, at.y);
    for (const row of rule.subjects(world, at)) rule.work(world, player, row);
  },
};
