// Four builds: the expert, with another plan, other crops, other spells and another family of relics.
import type { ZombieKind } from '../../content/creatures.ts';
import type { Family } from '../../content/relics.ts';
import type { Research } from '../../content/research.ts';
import type { SpellName } from '../../content/spells.ts';
import { BUILDING_TYPES, type BuildingType } from '../../content/structures.ts';
import type { Point } from '../../core/maths.ts';
import { at, PLAN, TRAPS, type Aim } from './plan.ts';

export interface Style {
  family: Family;
  plan: Aim[];
  /** Its plots take these in turn. One that it cannot grow yet is left to the expert. */
  crops: ZombieKind[];
  /** For each key, the first of these that it has learned. A boss's week may still bring the death mark. */
  spells: SpellName[][];
  /** It wants the Lonely Crown, and once it has that it keeps its army small enough for it. */
  keepsFew?: true;
}

interface Changes {
  skips?: (BuildingType | Research)[];
  /** What it builds on the sites of another type, of the same size. */
  swaps?: Partial<Record<BuildingType, BuildingType>>;
  /** How many it builds, in place of the expert's number. */
  counts?: Partial<Record<BuildingType, number>>;
  /** What it builds besides, once the rest is done or out of reach. */
  adds?: Partial<Record<BuildingType, Point[]>>;
}

function planWith({ skips = [], swaps = {}, counts = {}, adds = {} }: Changes): Aim[] {
  const kept = PLAN.flatMap((aim): Aim[] => {
    if ('research' in aim) return skips.includes(aim.research) ? [] : [aim];
    if (!('build' in aim)) return [aim];
    const { build, count } = aim;
    return skips.includes(build) ? [] : [{ ...aim, build: swaps[build] ?? build, count: counts[build] ?? count }];
  });
  return [...kept, ...BUILDING_TYPES.flatMap((build) => (adds[build] ? [{ build, sites: adds[build] }] : []))];
}

// prettier-ignore
export const STYLES = {
  swarm: {
    family: 'swarm',
    plan: planWith({
      skips: ['training_dummy', 'training_yard', 'mutation_lab', 'blood_fountain', 'stargazer'],
      counts: { mausoleum: 2 },
    }),
    crops: ['spitter', 'lich', 'spitter', 'ghoul', 'lich', 'spitter'],
    spells: [['corpse_burst'], ['rally'], ['raise']],
  },
  elite: {
    family: 'elite',
    plan: planWith({
      skips: ['mausoleum', 'crypt', 'horde_1', 'dread_effigy', 'grave_mine', 'barbed_traps'],
      adds: { gravestone: at(2, 7), jack_o_lantern: at(0, 7), coffin_bench: at(1, -4) },
    }),
    crops: ['lich', 'lich', 'abomination', 'lich', 'bone_knight'],
    spells: [['corpse_burst'], ['rally'], ['death_mark', 'frost', 'raise']],
    keepsFew: true,
  },
  bastion: {
    family: 'bastion',
    plan: planWith({
      skips: ['mausoleum', 'training_dummy', 'training_yard', 'mutation_lab', 'war_banner', 'muster_banner', 'dread_effigy'],
      swaps: { bone_sculpture: 'bone_mortar', blood_fountain: 'guard_tower', corpse_maw: 'guard_tower' },
      adds: { trap: TRAPS, spike_wall: at(-7, -7, 9, -7), path: at(1, 4, 1, 5, 1, 6) },
    }),
    crops: ['brute', 'spitter', 'bone_knight', 'spitter', 'lich'],
    spells: [['corpse_burst'], ['frost', 'rally'], ['bone_wall', 'raise']],
  },
  sorcerer: {
    family: 'sorcery',
    plan: planWith({
      skips: ['tower_splash', 'ballistics', 'grave_mine', 'barbed_traps', 'muster_banner'],
      swaps: { guard_tower: 'corpse_maw' },
    }),
    crops: ['lich', 'ghoul', 'lich', 'runner'],
    spells: [['corpse_burst'], ['acid', 'frost', 'rally'], ['death_mark', 'raise']],
  },
} satisfies Record<string, Style>;
