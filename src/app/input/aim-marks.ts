import { RAMPS } from '../../art/palette.ts';
import { SPELLS, type SpellName } from '../../content/spells.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { distance, mix, type Point } from '../../core/maths.ts';
import type { OverlayMark } from '../../engine/formats.ts';
import type { GameUi } from '../../ui/state/game-ui.ts';

const SPELL_COLOURS: Record<SpellName, number> = {
  corpse_burst: RAMPS.flame[2],
  rally: RAMPS.rot[3],
  raise: RAMPS.soul[2],
  frost: RAMPS.night[3],
  blink: RAMPS.violet[3],
  death_mark: RAMPS.flame[1],
  bone_wall: RAMPS.bone[3],
  acid: RAMPS.rot[2],
};

function ring({ x, y }: Point, radius: number, colour: number, edge: number, fill: number): OverlayMark {
  return { shape: 'ring', x, y, halfWidth: radius, halfHeight: radius, colour, edge, fill };
}

/** Where something sent at a point would land, if it goes no further than `range`. */
export function landing(range: number, from: Point, aim: Point): Point {
  const share = Math.min(1, range / (distance(from, aim) || 1));
  return { x: mix(from.x, aim.x, share), y: mix(from.y, aim.y, share) };
}

/** Where a corpse burst would land, and how far a weapon shoots. */
function weaponMarks({ hud }: GameUi, caster: Point, aim: Point): OverlayMark[] {
  const { range, radius } = SPELLS.corpse_burst;
  const { shot, reach } = WEAPONS[hud.value.weapons.wielded];
  const bursts = hud.value.spells.carried.includes('corpse_burst');
  const burst = bursts ? [ring(landing(range, caster, aim), radius, RAMPS.bone[3], 0.16, 0)] : [];
  return shot ? [...burst, ring(caster, reach, RAMPS.bone[3], 0.25, 0)] : burst;
}

/** The range and area of a spell that is armed or previewed; otherwise those of a weapon in hand. */
export function marksFor(ui: GameUi, caster: Point, aim: Point | undefined): OverlayMark[] {
  const { armed, previewed } = ui;
  const spell = armed.value ?? previewed.value;
  const { held, aiming } = ui;
  if (!spell) return aim && held.value === 'spear' && !aiming.value ? weaponMarks(ui, caster, aim) : [];
  const { range, radius } = SPELLS[spell];
  const centre = armed.value && aim ? landing(range, caster, aim) : caster;
  const area = ring(centre, radius, SPELL_COLOURS[spell], 0.9, 0.14);
  return range > 0 ? [area, ring(caster, range, SPELL_COLOURS[spell], 0.35, 0)] : [area];
}
