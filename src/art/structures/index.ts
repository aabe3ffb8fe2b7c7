import type { StructureSprite } from '../../content/sprites.ts';
import type { Painter } from '../picture.ts';
import { paintBonfire } from './bonfire.ts';
import { paintCrypt } from './crypt.ts';
import { paintGate } from './gate.ts';
import { paintGravestone } from './gravestone.ts';
import { paintHut } from './hut.ts';
import { paintCrop, paintPlot } from './plot.ts';
import { paintRuin } from './ruin.ts';
import { paintPalisade, paintSpikeWall } from './stake-walls.ts';
import { paintStoneWall } from './stone-wall.ts';
import { paintTower } from './tower.ts';
import { paintTrap } from './trap.ts';

export const STRUCTURE_PAINTERS: Record<StructureSprite, Painter> = {
  necromancers_hut: paintHut,
  crypt: paintCrypt,
  zombie_plot: paintPlot,
  crop: paintCrop,
  palisade: paintPalisade,
  stone_wall: paintStoneWall,
  spike_wall: paintSpikeWall,
  gate: paintGate,
  trap: paintTrap,
  guard_tower: paintTower,
  bonfire: paintBonfire,
  gravestone: paintGravestone,
  ruin: paintRuin,
};
