// A friend who comes to a farm for the first time says who they are.
import { NECROMANCERS } from '../../../content/necromancers.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { addEffect } from '../../state/effects.ts';

export const CHOOSE_NECROMANCER: Rule<'CHOOSE_NECROMANCER'> = {
  check: (_, player) =>
    player.mayChoose ? undefined : `On this farm you are ${NECROMANCERS[player.necromancer].name} for good.`,
  apply(world, player, { necromancer }) {
    Object.assign(player, { necromancer, mayChoose: undefined });
    addEffect(world, 'soul', player.x, player.y);
  },
};
