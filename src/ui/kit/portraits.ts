// Which frame of the world's art stands for a thing in a menu, or as a ghost.
import { GROWTH_STAGES } from '../../content/farming.ts';
import { branchSprite, FRAME_COUNTS, JOINS, SPRITE_NAMES } from '../../content/sprites.ts';
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import { ROTATIONS, type Rotation } from '../../protocol/commands.ts';
import type { Inspection, VisitorInspection } from '../../protocol/inspection.ts';
import type { PictureName } from '../state/services.ts';

export const VISITOR_PORTRAITS: Record<VisitorInspection['kind'], PictureName> = {
  cardinal: 'cardinal.fly:0',
  toucan: 'toucan.fly:0',
  wildebeest: 'wildebeest.idle:0',
  friendly_ghost: 'friendly_ghost.float:0',
  warband: 'camp:0',
  merchant: 'guest.merchant:0',
  witch: 'guest.witch:0',
  anatomist: 'guest.anatomist:0',
  sergeant: 'guest.sergeant:0',
  priest: 'guest.priest:0',
};

/** A whole, idle building. `joins` are the sides on which a wall or a path goes on. */
export function buildingPicture(
  type: BuildingType,
  rotation: Rotation = 0,
  joins: number = JOINS.east | JOINS.west,
): PictureName {
  const { wall, lines, pace } = BUILDINGS[type];
  if (lines && (wall || pace)) return `${type}:${joins}`;
  const turns = ROTATIONS.indexOf(rotation);
  const turned = SPRITE_NAMES.find((name) => name === `${type}.turned`);
  if (turned && turns > 0) return `${turned}:${((turns - 1) * FRAME_COUNTS[turned]) / (ROTATIONS.length - 1)}`;
  return `${type}:${(turns * FRAME_COUNTS[type]) / ROTATIONS.length}`;
}

export function stageOf(progress: number): number {
  return GROWTH_STAGES.findLastIndex(({ from }) => progress >= from);
}

export function portraitOf(target: Inspection): PictureName {
  if (target.what === 'unit') return target.kind;
  if (target.what === 'visitor') return VISITOR_PORTRAITS[target.kind];
  if (target.what === 'node')
    return `${target.type}:${target.type === 'cursed_grave' || target.type === 'blight' ? (target.tier ?? 0) * 2 : 0}`;
  if (target.upgrade) return `${branchSprite(target.upgrade.branch)}:0`;
  return target.plot?.crop?.kind ?? buildingPicture(target.type);
}
