import { RAMPS } from '../../art/palette.ts';
import { SPELLS, type SpellName } from '../../content/spells.ts';
import { distance, mix, type Point } from '../../core/maths.ts';
import type { OverlayMark } from '../../protocol/overlay.ts';
import { handsOf } from '../../ui/hands/state.ts';
import type { Round } from '../../ui/state.ts';

const SPELL_COLOURS: Record<SpellName, number> = {
  corpse_burst: RAMPS.flame[2],
  rally: RAMPS.rot[3],
  raise: RAMPS.soul[2],
};

function ring({ x, y }: Point, radius: number, colour: number, edge: number, fill: number): OverlayMark {
  return { shape: 'ring', x, y, halfWidth: radius, halfHeight: radius, colour, edge, fill };
}

/** Where a spell aimed at a point would land. */
function landing(spell: SpellName, caster: Point, aim: Point): Point {
  const share = Math.min(1, SPELLS[spell].range / (distance(caster, aim) || 1));
  return { x: mix(caster.x, aim.x, share), y: mix(caster.y, aim.y, share) };
}

/** The range and area of a spell that is armed or previewed; otherwise, with the spear in hand, where a burst would land. */
export function marksFor(round: Round, caster: Point, aim: Point | undefined): OverlayMark[] {
  const { armed, previewed } = round;
  const spell = armed.value ?? previewed.value;
  if (!spell) {
    if (!aim || handsOf(round).held.value !== 'spear') return [];
    return [ring(landing('corpse_burst', caster, aim), SPELLS.corpse_burst.radius, RAMPS.bone[3], 0.16, 0)];
  }
  const { range, radius } = SPELLS[spell];
  const centre = armed.value && aim ? landing(spell, caster, aim) : caster;
  const area = ring(centre, radius, SPELL_COLOURS[spell], 0.9, 0.14);
  return range > 0 ? [area, ring(caster, range, SPELL_COLOURS[spell], 0.35, 0)] : [area];
}
