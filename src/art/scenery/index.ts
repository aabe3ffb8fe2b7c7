import type { ScenerySprite } from '../../content/sprites.ts';
import type { Painter } from '../picture.ts';
import { paintBuriedCache } from './cache.ts';
import { paintDeadTree } from './dead-tree.ts';
import { paintBlight, paintCamp } from './happenings.ts';
import { paintAncientRuin, paintCursedGrave } from './haunts.ts';
import { paintBloodPuddle, paintBonePile, paintDebrisPile, paintGraveMound, paintRock } from './heaps.ts';
import { paintCreeper, paintFallenLeaves, paintOldBones, paintPebbles, paintSunkenSlab } from './litter.ts';
import { paintCandles, paintGrassTuft, paintMushrooms, paintWildflowers } from './props.ts';
import { paintIdol, paintReliquary } from './sallies.ts';
import { paintRubblePile, paintScrapHeap, paintStump } from './salvage.ts';
import { paintCliff, paintRampart } from './terrain.ts';
import { paintWalnutTree } from './walnut-tree.ts';
import { paintBrokenColumn, paintFern, paintRainPuddle, paintReeds, paintRibcage } from './wilds.ts';

export const SCENERY_PAINTERS: Record<ScenerySprite, Painter> = {
  dead_tree: paintDeadTree,
  rock: paintRock,
  grave_mound: paintGraveMound,
  bone_pile: paintBonePile,
  debris_pile: paintDebrisPile,
  blood_puddle: paintBloodPuddle,
  grass_tuft: paintGrassTuft,
  mushrooms: paintMushrooms,
  wildflowers: paintWildflowers,
  creeper: paintCreeper,
  pebbles: paintPebbles,
  candles: paintCandles,
  old_bones: paintOldBones,
  sunken_slab: paintSunkenSlab,
  fallen_leaves: paintFallenLeaves,
  rubble_pile: paintRubblePile,
  scrap_heap: paintScrapHeap,
  walnut_tree: paintWalnutTree,
  cursed_grave: paintCursedGrave,
  ancient_ruin: paintAncientRuin,
  blight: paintBlight,
  camp: paintCamp,
  stump: paintStump,
  reeds: paintReeds,
  ribcage: paintRibcage,
  broken_column: paintBrokenColumn,
  fern: paintFern,
  rain_puddle: paintRainPuddle,
  buried_cache: paintBuriedCache,
  cliff: paintCliff,
  rampart: paintRampart,
  idol: paintIdol,
  reliquary: paintReliquary,
};
