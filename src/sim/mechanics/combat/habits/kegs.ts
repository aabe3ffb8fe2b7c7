// A keg whose fuse burns down wrecks all that is near. One that falls with its bearer hurts only the horde.
import { KEG } from '../../../../content/habits.ts';
import { distanceTo, grown, type Point } from '../../../../core/maths.ts';
import { seconds } from '../../../../core/time.ts';
import { NOBODY, unitsWithin } from '../../../../engine/simulation.ts';
import type { Death } from '../../../state/battle.ts';
import { FRIEND } from '../../../state/crowd.ts';
import { addEffect } from '../../../state/effects.ts';
import type { World } from '../../../state/world.ts';
import { takeOver, track, trackedAt } from '../../crowd/tracking.ts';
import { structuresOn } from '../../map/structures.ts';
import { profileAt, removeUnit } from '../../units.ts';
import { blast } from '../blasts.ts';
import { hitFriend, hitStructure } from '../damage.ts';

export function ignite(world: World, row: number): void {
  const { litKegs } = world.battle.habits;
  if (litKegs.length === KEG.mostLit) return;
  const keg = { ...trackedAt(world, row), blowsAt: world.tick + seconds(KEG.fuseSeconds) };
  litKegs.push(keg);
  takeOver(world, row);
  addEffect(world, 'fuse', keg.x, keg.y);
}

export function dropKeg(world: World, { x, y, profile }: Death): void {
  const { droppedKegs } = world.battle.habits;
  if (droppedKegs.length === KEG.mostDropped) return;
  droppedKegs.push({ x, y, blowsAt: world.tick + seconds(KEG.dropSeconds), attack: KEG.attack * profile.might });
}

function explode(world: World, { x, y }: Point, attack: number): void {
  addEffect(world, 'boom', x, y, KEG.radius);
  blast(world, x, y, KEG.radius, attack);
}

function wreck(world: World, row: number, at: Point): void {
  const bearer = profileAt(world, row);
  const reach = Math.ceil(KEG.radius);
  const around = grown({ x: Math.floor(at.x), y: Math.floor(at.y), width: 1, height: 1 }, reach);
  removeUnit(world, row);
  for (const friend of unitsWithin(world.crowd, FRIEND, at.x, at.y, KEG.radius)) hitFriend(world, friend, bearer);
  for (const structure of structuresOn(world, around)) {
    if (structure.hp > 0 && distanceTo(structure, at) < KEG.radius - 0.5)
      hitStructure(world, structure, bearer, at.x, at.y);
  }
  explode(world, at, KEG.attack * bearer.might);
}

export function burnKegs(world: World): void {
  const { habits } = world.battle;
  if (habits.litKegs.length + habits.droppedKegs.length === 0) return;
  habits.litKegs = habits.litKegs.filter((keg) => {
    const row = track(world, keg);
    if (row !== NOBODY && keg.blowsAt <= world.tick) wreck(world, row, keg);
    return row !== NOBODY && keg.blowsAt > world.tick;
  });
  habits.droppedKegs = habits.droppedKegs.filter((keg) => {
    if (keg.blowsAt <= world.tick) explode(world, keg, keg.attack);
    return keg.blowsAt > world.tick;
  });
}
