// The grounds that do more than show.
import { GROUNDS, type Ground } from './sprites.ts';

export interface TerrainRow {
  /** As it follows "on". */
  name: string;
  /** Nobody walks on it, and nothing breaks it. What flies, burrows or climbs still crosses, and so does a boss. */
  impassable?: true;
  /** Whoever walks on it goes at half speed. */
  wading?: true;
}

/** Only defences can be built on these, and nothing on what is impassable. */
export const TERRAIN: Partial<Record<Ground, TerrainRow>> = {
  water: { name: 'deep water', impassable: true },
  crag: { name: 'a cliff', impassable: true },
  rampart: { name: 'the old ramparts', impassable: true },
  shallows: { name: 'shallow water', wading: true },
  flats: { name: 'the tidal sands' },
};

/** By a tile's place in `GROUNDS`. */
export const TERRAIN_BY_PLACE = GROUNDS.map((ground) => TERRAIN[ground]);

/**
 * The sea is out as a blood moon rises, and comes in once in each `periodSeconds`. It takes `turningSeconds` to come or to go.
 * An enemy in it loses the share `drowns` of its full HP each second.
 */
export const SEA = { periodSeconds: 90, comesAt: 40, goesAt: 72, turningSeconds: 8, drowns: 0.05 };
