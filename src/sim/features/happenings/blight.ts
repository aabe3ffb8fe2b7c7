// A blight is a cursed grave whose tier rises with the days. It is opened and fought as any other is.
import { BLIGHT, WORST_BLIGHT } from '../../../content/happenings.ts';
import { CURSES } from '../../../content/loot.ts';
import { NODES } from '../../../content/nodes.ts';
import { along, centreOf, heading } from '../../../core/maths.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { perLayout } from '../../mechanics/map/per-layout.ts';
import { spendNode } from '../../mechanics/map/nodes.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { addNode, occupy, vacate } from '../../mechanics/map/structures.ts';
import { announce } from '../../mechanics/news.ts';
import { profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { addEffect } from '../../state/effects.ts';
import type { Arrival } from '../../state/happenings.ts';
import type { World } from '../../state/world.ts';
import { offerBoons } from '../upgrades/boons.ts';
import { depart } from './arrivals.ts';

const GUARD_RING = 2;

/** A farm has one such node, which breaks out anew each time. */
export const blightNode = perLayout(({ map }) => map.nodes.find(({ type }) => type === 'blight'));

/** Only the first that is fought at its worst holds one. */
export function hasBlightRelic({ news }: World): boolean {
  return news.events.blight_relic_won === undefined;
}

export function breakOut(world: World, site: Arrival): void {
  const [x, y] = [Math.floor(site.x), Math.floor(site.y)];
  const node = blightNode(world);
  if (node) occupy(world, Object.assign(node, { x, y, tier: 0, respawnAt: 0 }), NODES.blight.hp);
  else addNode(world, 'blight', x, y);
  world.happenings.blight = { stage: 0, marchedIn: 0 };
}

export function endBlight(world: World, site: Arrival): void {
  const node = blightNode(world);
  depart(world, site);
  world.happenings.blight = undefined;
  announce(world, 'blight_ended');
  if (!node) return;
  addEffect(world, 'collapse', node.x + 0.5, node.y + 0.5);
  spendNode(world, node);
  if (node.hp > 0) vacate(world, node);
}

function marchWithMoon(world: World, site: Arrival, stage: number): void {
  const guardians = CURSES[stage].guardians.slice(0, Math.max(0, roomForUnits(world)));
  guardians.forEach((kind, index) => {
    const { x, y } = nearestFreePoint(world, along(site, heading(index / guardians.length), GUARD_RING));
    raiseUnit(world, profileFor(world, kind, 'escort', furyOf(world)), x, y);
  });
  announce(world, 'blight_marched');
}

export function watchBlight(world: World, site: Arrival): void {
  const { happenings, moon } = world;
  const [node, { blight }] = [blightNode(world), happenings];
  if (!node || !blight || node.hp === 0) return endBlight(world, site);
  if (node.respawnAt > 0) {
    if (blight.stage === WORST_BLIGHT && hasBlightRelic(world)) {
      announce(world, 'blight_relic_won');
      offerBoons(world, 'blight');
    }
    return endBlight(world, site);
  }
  // Its hoard is that of the guardians who were woken.
  if (node.guardians.length > 0) return;
  // Buying the land under it moves it.
  if (node.x !== Math.floor(site.x) || node.y !== Math.floor(site.y)) Object.assign(site, centreOf(node));
  const stage = Math.min(WORST_BLIGHT, Math.floor((happenings.day - site.day) / BLIGHT.daysAStage));
  if (stage > blight.stage) {
    node.tier = blight.stage = stage;
    addEffect(world, 'sigil', site.x, site.y);
    announce(world, 'blight_worsened');
  }
  if (moon.phase !== 'raging' || blight.marchedIn === moon.tally.week) return;
  blight.marchedIn = moon.tally.week;
  marchWithMoon(world, site, blight.stage);
}
