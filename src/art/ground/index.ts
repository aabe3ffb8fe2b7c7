import type { Ground } from '../../content/sprites.ts';
import type { Painter } from '../picture.ts';
import {
  paintCrag,
  paintDeadGrass,
  paintFlats,
  paintForest,
  paintGore,
  paintGraveSoil,
  paintMoss,
  paintMud,
  paintSand,
  paintShallows,
  paintSwamp,
  paintWater,
} from './earth.ts';
import { paintCobbles, paintRuins } from './paving.ts';

export const GROUND_PAINTERS: Record<Ground, Painter> = {
  dead_grass: paintDeadGrass,
  grave_soil: paintGraveSoil,
  moss: paintMoss,
  mud: paintMud,
  cobbles: paintCobbles,
  forest: paintForest,
  sand: paintSand,
  swamp: paintSwamp,
  ruins: paintRuins,
  gore: paintGore,
  water: paintWater,
  shallows: paintShallows,
  flats: paintFlats,
  crag: paintCrag,
  rampart: paintRuins,
};
