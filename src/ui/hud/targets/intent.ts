// What a click means, from what is in hand and what is under the pointer. Whether it is allowed is for `check` to say.
import { ZOMBIES } from '../../../content/creatures.ts';
import { FERTILIZER_NAMES, TOOLS } from '../../../content/farming.ts';
import { HAPPENINGS } from '../../../content/happenings.ts';
import { ITEMS } from '../../../content/items.ts';
import { NODES } from '../../../content/nodes.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { an } from '../../../core/articles.ts';
import type { BuildingInspection, Inspection, NodeInspection } from '../../../protocol/inspection.ts';
import { doorsOf } from '../../panels/table.tsx';
import { kindOfSeed, rowOf, type Holdable } from '../../state/holdables.ts';
import type { Chore, Intent } from '../../state/interaction.ts';

const INSPECT: Intent = { kind: 'details', label: 'Inspect' };
const PARLEY: Intent = { kind: 'panel', panel: 'almanac', label: 'Talk' };

function chore(label: string, command: Chore): Intent {
  return { kind: 'chore', label, command };
}

/** Whether it can be attacked, as rats and angry ghosts of the wilds can.  */
export function isEnemy(target: Inspection | undefined): boolean {
  return target?.what === 'unit' && target.side !== 'friend';
}

export function isTower(target: Inspection | undefined): boolean {
  return target?.what === 'building' && BUILDINGS[target.type].turret !== undefined;
}

export function isFarmZombie(target: Inspection | undefined): boolean {
  return target?.what === 'unit' && target.card !== undefined;
}

function nodeWork(held: Holdable | undefined, { id, type }: NodeInspection): Intent | undefined {
  const { tools, cursed } = NODES[type];
  const fits = !held || tools.some((tool) => tool === held);
  return fits && !cursed ? chore('Gather', { type: 'GATHER_RESOURCE', nodeId: id }) : undefined;
}

function plotWork(held: Holdable | undefined, plot: BuildingInspection): Intent | undefined {
  const { id: plotId, state } = plot;
  const seedType = kindOfSeed(held);
  const fertilizerType = FERTILIZER_NAMES.find((name) => name === held);
  if (seedType) return chore(`Plant ${an(ZOMBIES[seedType].name)}`, { type: 'PLANT_SEED', plotId, seedType });
  if (fertilizerType) {
    return chore(`Spread ${ITEMS[fertilizerType].name}`, { type: 'FERTILIZE_PLOT', plotId, fertilizerType });
  }
  if (held === 'bucket') return chore('Water', { type: 'WATER_PLOT', plotId });
  if (held === 'scythe' || (!held && state === 'ready')) return chore('Harvest', { type: 'HARVEST_PLOT', plotId });
  if (held === 'fertilizer' && (state === 'planted' || state === 'growing')) {
    return { kind: 'picker', label: 'Choose a fertilizer', picker: 'fertilizers', plot };
  }
  return !held && state === 'empty' ? { kind: 'picker', label: 'Choose a seed', picker: 'seeds', plot } : undefined;
}

/** The proper use of what is in hand, which is all that a drag does. */
export function workFor(held: Holdable | undefined, target: Inspection): Intent | undefined {
  if (target.what === 'node') return nodeWork(held, target);
  return target.what === 'building' && target.plot ? plotWork(held, target) : undefined;
}

function nodeIntent(held: Holdable | undefined, node: NodeInspection): Intent | undefined {
  const { tools, cursed } = NODES[node.type];
  if (cursed) return INSPECT;
  return (
    nodeWork(tools.includes('hand') ? undefined : held, node) ?? {
      kind: 'mismatch',
      label: `That takes the ${tools.map((tool) => TOOLS[tool].name).join(' or the ')}.`,
    }
  );
}

function buildingIntent(held: Holdable | undefined, building: BuildingInspection): Intent | undefined {
  const { type, state, plot, hp, maxHp } = building;
  if (state === 'destroyed' || state === 'building') return INSPECT;
  if (plot) {
    // A ripe plot can only be harvested and an empty one planted, so the last tool need not be put away first.
    const isPlain = state === 'ready' || (state === 'empty' && !kindOfSeed(held));
    const work = plotWork(isPlain ? undefined : held, building);
    if (work || !held) return work ?? INSPECT;
    return { kind: 'mismatch', label: `The ${rowOf(held).name} is no use here.` };
  }
  const doors = doorsOf(type);
  if (doors.length > 0) return doors.length > 1 ? { kind: 'details', label: 'Enter' } : { kind: 'panel', ...doors[0] };
  const { spring, works, blocks } = BUILDINGS[type];
  if (spring || works) return { kind: 'details', label: 'Open' };
  // A click on a sound path or gate is a click on the ground.
  return blocks === 'everyone' || hp < maxHp ? INSPECT : undefined;
}

/** What one click does. With no intent, the player walks there. */
export function intentFor(held: Holdable | undefined, target: Inspection): Intent | undefined {
  if (isEnemy(target)) return { kind: 'attack', label: 'Attack' };
  if (held === 'spear') return undefined;
  if (isFarmZombie(target)) return held ? undefined : { kind: 'select', label: 'Select' };
  if (target.what === 'visitor') return target.kind in HAPPENINGS ? PARLEY : undefined;
  if (target.what === 'unit') return held ? undefined : INSPECT;
  return target.what === 'node' ? nodeIntent(held, target) : buildingIntent(held, target);
}
