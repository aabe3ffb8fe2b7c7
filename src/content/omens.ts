// What makes one blood moon of a campaign unlike another.
import { namesOf } from '../core/table.ts';

export const OMENS = {
  assault: { name: 'The Black March', fromWeek: 3, about: 'The whole wave comes from one side.' },
  fog: { name: 'The Shroud', fromWeek: 3, about: 'Fog hides the wave, and towers see 3 tiles less.' },
  champion: { name: 'The Crawler King', fromWeek: 3, about: 'One crawler is a giant, five times as mighty.' },
  tunnels: {
    name: 'The Undermining',
    fromWeek: 8,
    about: 'Troglodytes tunnel in, and come up near the hut. On day 7, mounds show where.',
  },
};
export type Omen = keyof typeof OMENS;
export const OMEN_NAMES = namesOf(OMENS);

export const SHROUD_TILES = 3;
export const CHAMPION_MIGHT = 5;

/** Clockwise from east, as headings are. */
export const COMPASS = ['east', 'south', 'west', 'north'] as const;
