// The kinds of land that a farm can stand on.
import { namesOf } from '../core/table.ts';
import type { Ground } from './sprites.ts';
import type { Twists } from './twists.ts';

/** A band of ground along a line. Later ones lie over earlier ones, and none touches the starting farm. */
export interface Stroke {
  /** `wild` is whatever the Graveyard has there. */
  ground: Ground | 'wild';
  /** Each point is tiles from the middle of the farm, east and south, and the band's radius there. One alone is a disc. */
  line: [x: number, y: number, radius: number][];
  /** It replaces only this. */
  over?: Ground;
  /** Its edges are not made ragged. */
  straight?: true;
  /** It is laid in patches that the seed picks, which cover about this share of it. */
  patches?: number;
}

export interface MapRow {
  name: string;
  about: string;
  strokes: Stroke[];
  twists?: Partial<Twists>;
  /** The horde comes only from the east and the west, and in at most this share of the circle. */
  gorgeTurns?: number;
  /** The sea covers its `flats` and leaves them again. */
  tidal?: true;
  /** Land that is bought is made level and dry. */
  reclaimed?: true;
  /** Multiplies the nodes that grow on what land it has. */
  plenty?: number;
}

// prettier-ignore
const RAMPARTS: Stroke['line'] = [[-13.5, -22.5, 0.6], [13.5, -22.5, 0.6], [13.5, 13.5, 0.6], [-13.5, 13.5, 0.6], [-13.5, -22.5, 0.6]];

// prettier-ignore
const maps = {
  graveyard: {
    name: 'The Graveyard',
    about: 'Open ground. The horde comes from every side.',
    strokes: [],
  },
  river: {
    name: 'The Fords',
    about: 'A river guards the east and the south. The horde wades its fords at half speed, and brings more escorts.',
    twists: { escorts: 0.1 },
    strokes: [
      { ground: 'mud',      line: [[24, -70, 4], [19, -32, 4], [14, -10, 3.5], [14, 9, 3.5], [9, 14, 3.5], [-10, 14, 3.5], [-32, 19, 4], [-70, 16, 4]] },
      { ground: 'water',    line: [[24, -70, 3], [19, -32, 3], [14, -10, 2.4], [14, 9, 2.4], [9, 14, 2.4], [-10, 14, 2.4], [-32, 19, 3], [-70, 16, 3]] },
      { ground: 'shallows', line: [[8, 0, 2.4], [20, 0, 2.4]], over: 'water' },
      { ground: 'shallows', line: [[0, 8, 2.4], [0, 20, 2.4]], over: 'water' },
      { ground: 'shallows', line: [[12, -44, 2], [30, -44, 2]], over: 'water' },
      { ground: 'shallows', line: [[-44, 10, 2], [-44, 28, 2]], over: 'water' },
    ],
  },
  pass: {
    name: 'The Pass',
    about: 'Cliffs shut the north and the south. The horde comes through two gorges, sooner and with half again as many escorts.',
    twists: { escorts: 0.5, hurry: 0.3 },
    gorgeTurns: 0.12,
    reclaimed: true,
    plenty: 2.5,
    strokes: [
      { ground: 'crag',   line: [[0, 0, 200]] },
      { ground: 'wild',   line: [[-70, 0, 42], [-42, 0, 19], [-17, 0, 3.2], [17, 0, 3.2], [42, 0, 19], [70, 0, 42]] },
      { ground: 'wild',   line: [[0, -4, 13], [0, 4, 13]] },
      { ground: 'ruins',  line: [[-8, 14, 4], [8, 14, 4]], over: 'dead_grass' },
      { ground: 'forest', line: [[-60, -16, 14], [-26, -4, 6]], over: 'ruins', patches: 0.7 },
      { ground: 'forest', line: [[60, 16, 14], [26, 4, 6]], over: 'sand', patches: 0.7 },
    ],
  },
  island: {
    name: 'The Drowned Isle',
    about: 'The horde crosses the sands at low water. High water slows and drowns it.',
    tidal: true,
    reclaimed: true,
    plenty: 1.5,
    strokes: [
      { ground: 'flats',   line: [[0, 0, 25]] },
      { ground: 'water',   line: [[-15, -15, 4], [-26, -26, 8], [-70, -70, 22]] },
      { ground: 'water',   line: [[15, -15, 4], [26, -26, 8], [70, -70, 22]] },
      { ground: 'water',   line: [[15, 15, 4], [26, 26, 8], [70, 70, 22]] },
      { ground: 'water',   line: [[-15, 15, 4], [-26, 26, 8], [-70, 70, 22]] },
      { ground: 'cobbles', line: [[-26, 0, 1], [0, 0, 1], [0, -26, 1]], over: 'flats', straight: true },
      { ground: 'wild',    line: [[0, 0, 14.5]] },
    ],
  },
  keep: {
    name: 'The Ruined Keep',
    about: 'Nothing breaks the old ramparts. The horde comes through their breaches, and part of it rises inside.',
    twists: { ambush: 0.15 },
    strokes: [
      { ground: 'ruins',   line: RAMPARTS.map(([x, y]): Stroke['line'][number] => [x, y, 2.4]), patches: 0.8 },
      { ground: 'rampart', line: RAMPARTS, straight: true },
      { ground: 'ruins',   line: RAMPARTS, over: 'rampart', straight: true, patches: 0.25 },
      { ground: 'cobbles', line: [[-20, 0, 2], [20, 0, 2]], straight: true },
      { ground: 'cobbles', line: [[0, -28, 2], [0, 20, 2]], straight: true },
    ],
  },
} satisfies Record<string, MapRow>;

export type MapName = keyof typeof maps;
export const MAPS: Record<MapName, MapRow> = maps;
export const MAP_NAMES = namesOf(MAPS);
export const DEFAULT_MAP: MapName = 'graveyard';

/** Tiles by which the edge of a stroke wanders, each way. */
export const RAGGED_TILES = 1.6;
