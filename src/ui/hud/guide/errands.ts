// What the guide asks for, and the errands that get a player whatever a step lacks.
import { entriesOf, ITEMS, type Item } from '../../../content/items.ts';
import { NODES, type NodeType } from '../../../content/nodes.ts';
import { BUILDINGS, type BuildingType } from '../../../content/structures.ts';
import { grown, nearestTo, type Point } from '../../../core/maths.ts';
import type { Hud } from '../../../protocol/hud.ts';
import type { Inspection } from '../../../protocol/inspection.ts';
import { how } from '../../input/instructions.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { lookOf, type Holdable } from '../../state/holdables.ts';
import type { Queries } from '../../state/services.ts';

/** The next thing to do, with the place on the map or the name of the button that it means. */
export interface Cue {
  text: string;
  at?: Point;
  control?: string;
}

export interface Scene {
  ui: GameUi;
  hud: Hud;
  ask: Queries;
}

/** Tiles around the farm in which to look for something to gather, the nearest first. */
const SEARCHES = [0, 12, 48];

const SOURCES: Partial<Record<Item, NodeType>> = {
  rottenWood: 'dead_tree',
  bones: 'grave_mound',
  bloodWater: 'blood_puddle',
  walnuts: 'walnut_tree',
};

/** The tiles from the player that the HUD leaves in view, at 1280×720 and the first zoom. */
const IN_VIEW = { left: 9, right: 6, up: 3, down: 4 };

/** One that is in view comes before any that is off the screen or under a panel. */
export function nearest<Thing extends Point>({ hud: { player } }: Scene, things: Thing[]): Thing | undefined {
  const { left, right, up, down } = IN_VIEW;
  const inView = things.filter(
    ({ x, y }) => x >= player.x - left && x <= player.x + right && y >= player.y - up && y <= player.y + down,
  );
  return nearestTo(player, inView) ?? nearestTo(player, things);
}

/** A cue for the world, or first what would get in its way: build mode, or a thing in hand that `fits` does not allow. */
export function inTheWorld({ ui, hud }: Scene, cue: Cue, fits: (held: Holdable) => boolean): Cue {
  const held = ui.held.peek();
  if (ui.building.peek()) return { text: `${how({ press: 'build' })} to stop building.`, control: 'Build' };
  if (!held || fits(held)) return cue;
  const { name } = lookOf(held, hud.weapons);
  return { text: `${how({ control: `the ${name} in your hotbar` })} to put it away.`, control: name };
}

/** Marks the nearest node of a type that is ready, and says `text` of it. */
export async function gather(scene: Scene, type: NodeType, text: string): Promise<Cue> {
  const { name, tools, verb } = NODES[type];
  if (scene.hud.work?.verb === verb) return { text: `${verb}… It takes a moment.` };
  const isReady = (thing: Inspection): boolean => thing.what === 'node' && thing.type === type && !thing.secondsLeft;
  const fits = (held: Holdable): boolean =>
    held !== 'spear' && (tools.includes('hand') || tools.some((tool) => tool === held));
  for (const tiles of SEARCHES) {
    const nodes = (await scene.ask.pick(grown(scene.hud.farm, tiles))).filter(isReady);
    const middles = nodes.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    const at = nearest(scene, middles);
    if (at) return inTheWorld(scene, { text, at }, fits);
  }
  return { text: `No ${name} is ready. One will be soon, and sooner if you sleep.`, control: 'Bed' };
}

export function fetchSome(scene: Scene, item: Item): Promise<Cue> {
  const type = SOURCES[item] ?? 'dead_tree';
  return gather(scene, type, `You need ${ITEMS[item].name}. ${how({ use: `the marked ${NODES[type].name}` })}.`);
}

export async function buySeed(scene: Scene): Promise<Cue> {
  const isOpen = scene.ui.panel.peek() === 'shop';
  const text = `You are out of seeds. ${how({ control: 'Shop' })}`;
  if ((await scene.ask.check({ type: 'BUY', item: 'shamblerSeed' })).ok) {
    return isOpen
      ? { text: 'Buy a Shambler Seed.', control: 'Buy Shambler Seed' }
      : { text: `${text}.`, control: 'Shop' };
  }
  if (scene.hud.inventory.rottenWood === 0) return fetchSome(scene, 'rottenWood');
  return { text: `${text}, and sell wood to pay for one.`, control: isOpen ? 'Sell' : 'Shop' };
}

/** From gathering its cost to holding its blueprint, when `placing` says what to do. */
export async function build(scene: Scene, type: BuildingType, why: string, placing: string): Promise<Cue> {
  const { name, cost } = BUILDINGS[type];
  // The step before leaves it open, over the ground.
  if (scene.ui.panel.peek() === 'work') return { text: 'It is on its way. Close Work.', control: 'Close' };
  const lacking = entriesOf(cost).find(([item, count]) => scene.hud.inventory[item] < count);
  if (lacking) return fetchSome(scene, lacking[0]);
  if (!scene.ui.building.peek())
    return { text: `${why} ${how({ control: 'Build', press: 'build' })}.`, control: 'Build' };
  if (scene.ui.blueprint.peek()?.type !== type) return { text: `Choose the ${name}.`, control: name };
  return { text: placing };
}
