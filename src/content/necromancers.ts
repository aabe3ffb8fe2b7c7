// Who a player is. Each changes a rule for what they themselves do, so friends on one farm can differ.
import { namesOf } from '../core/table.ts';
import type { PlayerColour } from './party.ts';
import type { Trait } from './traits.ts';

export interface NecromancerRow {
  name: string;
  about: string;
  /** Among friends each wears their seat's colour instead. */
  robe: PlayerColour;
  /** Every zombie that they harvest has it. */
  trait?: Trait;
  /** Multiplies the damage of their weapons and spells. */
  attack?: number;
  /** What they slay gets up on the farm's side. */
  reaps?: true;
  /** What they build is finished at once. */
  buildsAtOnce?: true;
  /** Within `tiles` of them towers reload twice as fast, and defences mend by the share `mends` of full HP a second. */
  works?: { tiles: number; mends: number };
}

const necromancers = {
  gravekeeper: {
    name: 'The Gravekeeper',
    about: 'Grows an army, builds a wall and fights beside both.',
    robe: 'violet',
  },
  stitcher: {
    name: 'The Stitcher',
    about: 'Harvests hulks. Each takes three places in the army, and its blows hit all who stand beside its victim.',
    robe: 'rose',
    trait: 'stitched',
  },
  reaper: {
    name: 'The Reaper',
    about: 'Harvests withered zombies, but what they or the Reaper slay gets up and fights until dawn.',
    robe: 'teal',
    trait: 'withered',
    reaps: true,
  },
  mason: {
    name: 'The Mason',
    about: 'Hits softly, but builds at once. Nearby towers reload twice as fast, and nearby walls mend themselves.',
    robe: 'amber',
    attack: 0.8,
    buildsAtOnce: true,
    works: { tiles: 7, mends: 0.02 },
  },
} satisfies Record<string, NecromancerRow>;

export type Necromancer = keyof typeof necromancers;
export const NECROMANCERS: Record<Necromancer, NecromancerRow> = necromancers;
export const NECROMANCER_NAMES = namesOf(NECROMANCERS);
export const DEFAULT_NECROMANCER: Necromancer = 'gravekeeper';
/** Only a harvest gives these. A merger has those of its first zombie. */
export const GROWERS_TRAITS = NECROMANCER_NAMES.flatMap((name) => NECROMANCERS[name].trait ?? []);

/** The slain get up by themselves only while fewer than so many raised are on the field. */
export function mostReaped(level: number): number {
  return 6 + Math.floor(level / 2);
}
