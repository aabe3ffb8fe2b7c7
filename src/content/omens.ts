// What makes one blood moon of a campaign unlike another.
import { namesOf } from '../core/table.ts';
import type { SpecialistKind } from './debuts.ts';

export interface OmenRow {
  name: string;
  fromWeek: number;
  about: string;
  /** Half of the night's escorts are of these kinds. Until a campaign is won it comes only in its first week. */
  band?: SpecialistKind[];
}

const omens = {
  assault: { name: 'The Black March', fromWeek: 3, about: 'The whole wave comes from one side.' },
  fog: {
    name: 'The Shroud',
    fromWeek: 3,
    about: 'Fog hides the wave, and towers see 3 tiles less. It lifts for a boss.',
  },
  champion: { name: 'The Crawler King', fromWeek: 3, about: 'One crawler is a giant, five times as mighty.' },
  tunnels: {
    name: 'The Undermining',
    fromWeek: 8,
    about: 'Troglodytes tunnel in, and come up near the hut. On day 7, mounds show where.',
  },
  wings: {
    name: 'The Black Wings',
    fromWeek: 4,
    about: 'A flock of bats comes with the wave. Have spitters or crows inside the walls.',
    band: ['carrion_bat'],
  },
  powder: {
    name: 'The Powder Plot',
    fromWeek: 6,
    about: 'Goblins bring kegs, behind shields. Slay them before they reach the wall.',
    band: ['keg_goblin', 'keg_goblin', 'shieldbearer'],
  },
  inquisition: {
    name: 'The Inquisition',
    fromWeek: 9,
    about: 'Witch hunters come for your zombies and towers, and lobbers for your walls.',
    band: ['witch_hunter', 'witch_hunter', 'stone_lobber'],
  },
} satisfies Record<string, OmenRow>;
export type Omen = keyof typeof omens;
export const OMENS: Record<Omen, OmenRow> = omens;
export const OMEN_NAMES = namesOf(OMENS);

export const SHROUD_TILES = 3;
export const CHAMPION_MIGHT = 5;

/** Clockwise from east, as headings are. */
export const COMPASS = ['east', 'south', 'west', 'north'] as const;
