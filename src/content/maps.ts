// The kinds of land that a farm can stand on.
import { namesOf } from '../core/table.ts';

export interface MapRow {
  name: string;
  about: string;
}

const maps = {
  graveyard: {
    name: 'The Graveyard',
    about: 'Open ground. The horde comes from every side.',
  },
  river: {
    name: 'The Fords',
    about: 'A river guards two sides. The horde wades its fords at half speed.',
  },
  pass: {
    name: 'The Pass',
    about: 'Cliffs shut the north and the south. The horde comes from the two ends, with more escorts.',
  },
  island: {
    name: 'The Drowned Isle',
    about: 'At low water the horde crosses the sands. High water drowns those who are not on a causeway.',
  },
  keep: {
    name: 'The Ruined Keep',
    about: 'Nothing breaks the old ramparts, but they have breaches, and part of each wave rises inside them.',
  },
} satisfies Record<string, MapRow>;

export type MapName = keyof typeof maps;
export const MAPS: Record<MapName, MapRow> = maps;
export const MAP_NAMES = namesOf(MAPS);
export const DEFAULT_MAP: MapName = 'graveyard';
