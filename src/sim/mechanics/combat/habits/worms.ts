import { WORM } from '../../../../content/habits.ts';
import { AIRBORNE, COOLDOWN, drive, FLAGS, HIDDEN, POSE, unitsWithin } from '../../../../engine/simulation.ts';
import { FRIEND } from '../../../state/crowd.ts';
import { addEffect } from '../../../state/effects.ts';
import { hutOf, type World } from '../../../state/world.ts';
import { holdPose, RISING } from '../../crowd/poses.ts';
import { trackedAt } from '../../crowd/tracking.ts';
import { isOpen, nearestFreePoint } from '../../map/places.ts';
import { rowOfStructure, structureOn } from '../../map/structures.ts';
import { changeProfile, moveUnit, profileAt, profileFor, roomForUnits } from '../../units.ts';
import { hitFriend, hitStructure } from '../damage.ts';

/** A burrower comes up for good if a tile is paved or the hut's, which it bites. Otherwise it may try again at once. */
export function trySurface(world: World, row: number, tile: number): void {
  const { crowd } = world;
  const above = structureOn(world, tile);
  crowd.units.timers[row * 4 + COOLDOWN] = 0;
  if (!above?.hp || !(above === hutOf(world) || rowOfStructure(above).pace)) return;
  const buried = profileAt(world, row);
  const here = trackedAt(world, row);
  const isUnderWall = !isOpen(world, here);
  if (isUnderWall && roomForUnits(world) < 1) return;

  changeProfile(world, row, profileFor(world, buried.kind, buried.origin, buried.might, buried.giant, 'surfaced'));
  const { x, y } = nearestFreePoint(world, here);
  const risen = isUnderWall ? moveUnit(world, row, { x, y }) : row;
  crowd.units.state[risen * 4 + FLAGS] &= ~AIRBORNE;
  crowd.units.state[risen * 4 + POSE] &= ~HIDDEN;
  drive(crowd.units, risen, 0, 0);
  holdPose(crowd.units, risen, RISING);
  addEffect(world, 'erupt', x, y);
  for (const friend of unitsWithin(crowd, FRIEND, x, y, WORM.bite)) hitFriend(world, friend, buried);
  if (above === hutOf(world)) hitStructure(world, above, buried, x, y);
}
