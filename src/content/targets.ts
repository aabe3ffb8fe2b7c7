// The enemies that towers, spells and zombies treat differently from the rest.
import type { CreatureKind } from './creatures.ts';

/** They do their harm from inside a crowd, or by getting away. Ravens, runners and the death mark single them out. */
export const PRIME_TARGETS: CreatureKind[] = ['bone_shaman', 'war_drummer', 'stone_lobber', 'keg_goblin', 'imp_thief'];

/** A kind with this much HP before fury is too great to be swallowed, shattered or held. */
export const GREAT_HP = 50;
