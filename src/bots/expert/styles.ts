// Four builds: the expert, with another plan, other crops, other spells and another family of relics.
import type { ZombieKind } from '../../content/creatures.ts';
import { MEASURES } from '../../content/relic-rules.ts';
import type { Family } from '../../content/relics.ts';
import type { Research } from '../../content/research.ts';
import type { SpellName } from '../../content/spells.ts';
import type { BuildingType } from '../../content/structures.ts';
import { PLAN, type Aim } from './plan.ts';

export interface Style {
  family: Family;
  plan: Aim[];
  /** Its plots take these in turn. One that it cannot grow yet is left to the expert. */
  crops: ZombieKind[];
  /** For each key, the first of these that it has learned. A boss's week may still bring the death mark. */
  spells: SpellName[][];
  mostZombies?: number;
}

interface Changes {
  skips?: (BuildingType | Research)[];
  /** What it builds on the sites of another type, of the same size. */
  swaps?: Partial<Record<BuildingType, BuildingType>>;
  /** How many it builds, where the expert has one. */
  counts?: Partial<Record<BuildingType, number>>;
  /** What it studies before all else. */
  studies?: Research[];
}

function planWith({ skips = [], swaps = {}, counts = {}, studies = [] }: Changes): Aim[] {
  const firstStudy = PLAN.find((aim) => 'research' in aim);
  return PLAN.flatMap((aim): Aim[] => {
    const first = aim === firstStudy ? studies.map((research) => ({ research })) : [];
    if ('research' in aim) return skips.includes(aim.research) ? first : [...first, aim];
    if (!('build' in aim)) return [aim];
    const { build, count } = aim;
    return skips.includes(build) ? [] : [{ ...aim, build: swaps[build] ?? build, count: counts[build] ?? count }];
  });
}

export const STYLES = {
  swarm: {
    family: 'swarm',
    plan: planWith({
      skips: ['guard_tower', 'mutation_lab', 'tower_splash', 'ballistics'],
      counts: { mausoleum: 3 },
      studies: ['horde_1', 'horde_2', 'horde_3'],
    }),
    crops: ['spitter', 'spitter', 'ghoul', 'spitter', 'shambler', 'lich'],
    spells: [['corpse_burst'], ['rally'], ['raise']],
  },
  elite: {
    family: 'elite',
    plan: planWith({ skips: ['mausoleum', 'crypt', 'horde_1', 'horde_2', 'horde_3', 'horde_4', 'horde_5'] }),
    crops: ['lich', 'lich', 'abomination', 'lich', 'bone_knight'],
    spells: [['corpse_burst'], ['rally'], ['death_mark', 'frost', 'raise']],
    mostZombies: MEASURES.few,
  },
  bastion: {
    family: 'bastion',
    plan: planWith({
      skips: ['mausoleum', 'mutation_lab', 'war_banner'],
      swaps: { bone_sculpture: 'bone_mortar', blood_fountain: 'guard_tower', corpse_maw: 'guard_tower' },
      studies: ['buttresses'],
    }),
    crops: ['brute', 'spitter', 'bone_knight', 'spitter'],
    spells: [['corpse_burst'], ['frost', 'rally'], ['bone_wall', 'raise']],
  },
  sorcerer: {
    family: 'sorcery',
    plan: planWith({ skips: ['tower_splash', 'ballistics'], swaps: { guard_tower: 'corpse_maw' } }),
    crops: ['lich', 'ghoul', 'lich', 'runner'],
    spells: [['corpse_burst'], ['acid', 'frost', 'rally'], ['death_mark', 'raise']],
  },
} satisfies Record<string, Style>;
