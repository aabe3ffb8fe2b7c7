// Three Fords. Whoever outnumbers the other at a flag takes it. Each flag scores, and the fallen come back at their camp.
import { createView, createWorld, loadAtlas, type Side } from 'gravemoon/engine';
import { CAMPS, FORDS, layOutLand, MIDDLE, SIZE } from './land.ts';
import sheet from './sprites.json';
import image from './sprites.png';

const TROOPS = { spears: 450, bows: 150 };
const FLAG_RADIUS = 5;
const POINTS_A_SECOND = 0.7;
const WINNING_SCORE = 100;

const world = await createWorld({ size: SIZE, capacity: 2 * (TROOPS.spears + TROOPS.bows) });
const view = await createView(world, { atlas: await loadAtlas(image, sheet), grounds: ['grass', 'sand', 'water'] });
view.lookAt(MIDDLE, SIZE);
layOutLand(world, view);

const armies = ['blue', 'red'].map((name, index) => {
  const side = index as Side;
  const goal = world.addGoal(FORDS);
  const spear = world.addKind({ side, goal, sprite: `${name}/spear`, speed: 3.2, hp: 10, damage: 3 });
  const bow = world.addKind({ side, goal, sprite: `${name}/bow`, speed: 2.6, hp: 4, damage: 1, range: 7 });
  world.scatter(spear, TROOPS.spears, CAMPS[side]);
  world.scatter(bow, TROOPS.bows, CAMPS[side]);
  return { name, side, goal, score: 0, meter: document.querySelector<HTMLMeterElement>(`#${name}`)! };
});
const [blue, red] = armies;

const flags = FORDS.map((place) => ({
  place,
  holder: undefined as typeof blue | undefined,
  cloth: view.addSprite({ ...place, sprite: 'white/flag' }),
  ring: view.addRing({ ...place, radius: FLAG_RADIUS, colour: 0xffffff }),
}));

const order = view.addRing({ ...MIDDLE, radius: 0, colour: 0xffe27d });
view.element.addEventListener('click', () => {
  if (!view.pointer) return;
  blue.goal.moveTo(view.pointer);
  Object.assign(order, view.pointer, { radius: 1.5 });
});

function contestFlags(): void {
  for (const flag of flags) {
    const [blues, reds] = armies.map(({ side }) => world.within(flag.place, FLAG_RADIUS, side).length);
    const stronger = blues > reds ? blue : reds > blues ? red : flag.holder;
    if (stronger && stronger !== flag.holder) {
      flag.holder = stronger;
      flag.cloth.sprite = `${stronger.name}/flag`;
      flag.ring.colour = stronger === blue ? 0x3f86f5 : 0xee4436;
      view.burst({ ...flag.ring, radius: 2 });
    }
    if (flag.holder) flag.holder.meter.value = flag.holder.score += POINTS_A_SECOND;
  }
}

/** Red marches on the flags that it lacks, or guards them all. */
function commandRed(): void {
  const lacking = flags.filter(({ holder }) => holder !== red);
  red.goal.moveTo(lacking.length > 0 ? lacking.map(({ place }) => place) : FORDS);
}

view.play(() => {
  for (const { kind } of world.deaths) world.scatter(kind, 1, CAMPS[kind.side]);
  if (world.tick % 30 === 0) contestFlags();
  if (world.tick % 240 === 0) commandRed();

  const [leader] = armies.toSorted((a, b) => b.score - a.score);
  if (leader.score < WINNING_SCORE) return;
  view.pause();
  document.querySelector('p')!.textContent = `The ${leader.name} army holds the river. Reload to fight again.`;
});
