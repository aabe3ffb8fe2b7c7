// Which spells a player carries.
import { modeOf } from '../../../content/modes.ts';
import { SPELL_NAMES, SPELLS } from '../../../content/spells.ts';
import { centreOf, type Point } from '../../../core/maths.ts';
import { nearestUnit, NOBODY } from '../../../engine/simulation.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { EVERY_ENEMY } from '../../state/crowd.ts';
import type { Player } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';

/** An enemy within so many tiles of a player, or of the hut, makes it a fight. */
const FIGHT_TILES = { player: 10, hut: 18 };

/** Why a player cannot change their spells now, if they cannot. */
export function whyNoSpellChoice(world: World, player: Player): string | undefined {
  const { calendar, oneNight } = modeOf(world);
  // A night on a ready farm starts at once, so there the choice stays open until the first cast.
  if (oneNight && SPELL_NAMES.every((spell) => player.readyAt[spell] === 0)) return undefined;
  if (calendar && world.moon.phase === 'raging') return 'Spells cannot be changed under the blood moon.';
  const isNear = ({ x, y }: Point, tiles: number): boolean =>
    nearestUnit(world.crowd, EVERY_ENEMY, x, y, tiles) !== NOBODY;
  const isFighting = isNear(player, FIGHT_TILES.player) || isNear(centreOf(hutOf(world)), FIGHT_TILES.hut);
  return isFighting ? 'Spells cannot be changed with enemies near.' : undefined;
}

export const CHOOSE_SPELLS: Rule<'CHOOSE_SPELLS'> = {
  check(world, player, { spells }) {
    const twice = spells.find((spell, slot) => spells.indexOf(spell) !== slot);
    if (twice) return `${SPELLS[twice].name} is named twice.`;
    const unknown = spells.find((spell) => SPELLS[spell].level > player.level);
    if (unknown) return `${SPELLS[unknown].name} is learned at level ${SPELLS[unknown].level}.`;
    return whyNoSpellChoice(world, player);
  },
  apply(_, player, { spells }) {
    player.spells = [...spells];
  },
};
