// Who a player is. Each changes a rule for what they themselves do, so friends on one farm can differ.
import { namesOf } from '../core/table.ts';

export interface NecromancerRow {
  name: string;
  about: string;
}

const necromancers = {
  gravekeeper: {
    name: 'The Gravekeeper',
    about: 'Grows an army, builds a wall and fights beside both.',
  },
  stitcher: {
    name: 'The Stitcher',
    about: 'Harvests giants. Each takes three places in the army, and strikes all who stand beside its victim.',
  },
  reaper: {
    name: 'The Reaper',
    about: 'Harvests withered zombies, but what they or the Reaper slay gets up and fights until dawn.',
  },
  mason: {
    name: 'The Mason',
    about: 'Fights poorly, but builds at once. Nearby towers reload twice as fast, and nearby walls mend themselves.',
  },
} satisfies Record<string, NecromancerRow>;

export type Necromancer = keyof typeof necromancers;
export const NECROMANCERS: Record<Necromancer, NecromancerRow> = necromancers;
export const NECROMANCER_NAMES = namesOf(NECROMANCERS);
export const DEFAULT_NECROMANCER: Necromancer = 'gravekeeper';
