import { centreOf, type Point } from '../core/maths.ts';
import { DISTANT_ZOOM, restingView, type ViewRequest } from '../engine/formats.ts';
import type { Opening } from '../protocol/simulation.ts';
import { demandPlayer } from '../sim/mechanics/players/body.ts';
import type { World } from '../sim/state/world.ts';

/** A siege opens with this share of its horde in view. */
const SHARE_IN_VIEW = 0.1;
/** The tiles on a screen of 1280×720 at zoom 1. */
const SCREEN = { width: 20, height: 11.25 };

/** Where a viewer's camera starts. */
export function openingView(world: World, viewer: number): Opening['view'] {
  const { siege, map } = world;
  const { x, y }: Point = demandPlayer(world, viewer);
  if (!siege) return { x, y };
  return { ...centreOf(map.farm), tilesInView: siege.enemies * SHARE_IN_VIEW + (map.farm.width + 4) ** 2 };
}

/** What a page of the usual shape would first ask for. Frames cover it until a page has asked. */
export function openingRequest(world: World, viewer: number): ViewRequest {
  const { x, y, tilesInView } = openingView(world, viewer);
  const scale = tilesInView ? Math.sqrt(tilesInView / (SCREEN.width * SCREEN.height)) : 1;
  const [width, height] = [SCREEN.width * scale, SCREEN.height * scale];
  const seen = { x: x - width / 2, y: y - height / 2, width, height };
  return { ...restingView(seen), isDistant: 1 / scale < DISTANT_ZOOM };
}
