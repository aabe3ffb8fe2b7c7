// The guide's steps. Which one is due follows from the game's history alone, so it is the same after a reload.
import type { Icon } from '../../../art/icons/index.ts';
import { DAYS_PER_WEEK } from '../../../content/calendar.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import type { Hud } from '../../../protocol/hud.ts';
import { how, howToWalk } from '../../input/instructions.ts';
import { countText } from '../../text/format.ts';
import { adviseChore, isTimeToGetHome } from './advice.ts';
import { build, fetchSome, gather, inTheWorld, nearest, type Cue, type Scene } from './errands.ts';
import { buildPlot, plant, tend } from './growing.ts';

export interface Step {
  title: string;
  icon: Icon;
  isDone: (hud: Hud) => unknown;
  cue: (scene: Scene) => Promise<Cue>;
}

/** How far above its feet a zombie is marked. */
const CHEST_TILES = 0.4;

function chop(scene: Scene): Promise<Cue> {
  return gather(scene, 'dead_tree', `${how({ use: 'the marked tree' })} for wood. ${howToWalk()}.`);
}

async function pet(scene: Scene): Promise<Cue> {
  const zombie = nearest(scene, await scene.ask.zombieSpots());
  if (!zombie)
    return scene.hud.zombies.stored > 0 ? { text: 'Deploy a zombie from the Crypt.', control: 'Crypt' } : tend(scene);
  // A plot takes the clicks meant for a zombie that stands on it.
  const at = { x: zombie.x, y: zombie.y - CHEST_TILES };
  if ((await scene.ask.pointAt(at.x, at.y))?.id !== zombie.id)
    return { text: 'Give it a moment to shamble into the open.', control: 'Pet' };
  const text = `Happy zombies fight harder. ${how({ menuOf: zombie.name })} and choose Pet.`;
  return inTheWorld(scene, { text, at, control: 'Pet' }, () => true);
}

async function employ(scene: Scene): Promise<Cue> {
  const { ui, hud } = scene;
  if (hud.zombies.active === 0) return pet(scene);
  if (ui.panel.peek() === 'work')
    return { text: 'Add one to Tend. It will farm for you.', control: 'One more to tend' };
  return { text: `Zombies can do your chores, but work tires them. ${how({ control: 'Work' })}.`, control: 'Work' };
}

function wall(scene: Scene): Promise<Cue> {
  const placing = `${how({ drag: 'a line near the hut' })}. Ring the hut before day ${DAYS_PER_WEEK}.`;
  return build(scene, 'palisade', 'The horde will come for your hut.', placing);
}

async function toss(scene: Scene): Promise<Cue> {
  if (scene.hud.inventory.walnuts === 0) return fetchSome(scene, 'walnuts');
  const text = `Walnuts shoo off thieving wildlife. ${how({ aim: 'the ground', press: 'throw' })}.`;
  return inTheWorld(scene, { text, control: 'Throw' }, () => true);
}

async function sleep({ ui }: Scene): Promise<Cue> {
  if (ui.panel.peek() === 'bed') return { text: 'Sleep to dawn.', control: 'Sleep to dawn' };
  return { text: `Crops grow while you sleep. ${how({ control: 'Bed' })}.`, control: 'Bed' };
}

/** With this many zombies for each enemy, the first moon is in little doubt. */
const READY_SHARE = 0.75;

async function fight({ hud, ask }: Scene): Promise<Cue> {
  if (hud.calendar.bloodMoon) {
    return {
      text: `${how({ use: 'an enemy' })} to spear it. ${how({ aim: 'the fallen', press: 'corpse_burst' })} to blow them up.`,
    };
  }
  const days = DAYS_PER_WEEK - hud.calendar.day;
  const when = `It rises ${days > 0 ? `in ${countText(days, 'day', 'days')}` : 'tonight'}`;
  if (hud.moonCall?.days && hud.zombies.active >= READY_SHARE * hud.nextMoon.size) {
    const text = `${when}, but your army is ready now. ${how({ control: 'Moon' })} to call it early, for a reward.`;
    return { text, control: 'Moon' };
  }
  const chore = (await adviseChore(hud, ask))?.text;
  const early = hud.moonCall?.days
    ? `Ready sooner? ${how({ control: 'Moon' })} to call it early, for a reward.`
    : undefined;
  const advice = [chore, early].filter(Boolean).join(' ') || 'When you are ready, the Bed sleeps on to it.';
  return { text: `${when}. ${advice}` };
}

// prettier-ignore
export const STEPS: Step[] = [
  { title: 'Chop a tree',       icon: 'axe',          cue: chop,      isDone: ({ history }) => history['gathered:dead_tree'] },
  { title: 'Plant a seed',      icon: 'shamblerSeed', cue: plant,     isDone: ({ history }) => history.planted },
  { title: 'Water it',          icon: 'bucket',       cue: tend,      isDone: ({ history }) => history.watered || history.harvested },
  { title: 'Harvest a zombie',  icon: 'scythe',       cue: tend,      isDone: ({ history }) => history.harvested },
  { title: 'Pet your zombie',   icon: 'pet',          cue: pet,       isDone: ({ history }) => history.petted },
  { title: 'Put it to work',    icon: 'work',         cue: employ,    isDone: ({ history }) => history.put_to_work },
  { title: 'Build a plot',      icon: 'build',        cue: buildPlot, isDone: ({ typesBuilt }) => typesBuilt.some((type) => BUILDINGS[type].plot) },
  { title: 'Lay a wall',        icon: 'build',        cue: wall,      isDone: ({ typesBuilt }) => typesBuilt.some((type) => BUILDINGS[type].wall) },
  { title: 'Throw a walnut',    icon: 'walnuts',      cue: toss,      isDone: ({ history }) => history.walnut_thrown },
  { title: 'Get some sleep',    icon: 'bed',          cue: sleep,     isDone: ({ history }) => history.slept },
  { title: 'Survive the blood moon', icon: 'blood_moon', cue: fight,  isDone: ({ history }) => history.wave_cleared || history.moon_set },
];

/** None once the first moon is won. The moon does not wait for the steps before it. */
export function stepDue(hud: Hud): Step | undefined {
  const last = STEPS.at(-1)!;
  if (last.isDone(hud)) return undefined;
  return hud.calendar.bloodMoon || isTimeToGetHome(hud) ? last : STEPS.find((step) => !step.isDone(hud));
}
