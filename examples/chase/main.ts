import { createView, createWorld, loadAtlas } from 'gravemoon/engine';
import sheet from './sprites.json';
import image from './sprites.png';

const world = await createWorld({ size: 400, capacity: 100_000 });
const middle = { x: 210, y: 210 };

// Rows of walls, which lie across and down by turns.
for (let row = 1; row < 20; row++) {
  for (let column = 1; column < 20; column++) {
    const [width, height] = (row + column) % 2 ? [22, 2] : [2, 22];
    world.addWall({ x: column * 20 - width / 2, y: row * 20 - height / 2, width, height }, 'stone');
  }
}

// Three kinds of slime, with one goal.
const goal = world.addGoal(middle);
world.scatter(world.addKind({ sprite: 'mint', speed: 3, goal }), 70_000);
world.scatter(world.addKind({ sprite: 'berry', speed: 4.5, goal }), 22_000);
world.scatter(world.addKind({ sprite: 'honey', speed: 6, goal }), 8_000);

const view = await createView(world, { atlas: await loadAtlas(image, sheet), grounds: ['floor'] });
view.lookAt(middle, 120);
view.ambient = 0xc4c0e0;
const lamp = view.addLight({ ...middle, radius: 24, colour: 0xc09050 });

view.play(() => {
  const pointer = view.pointer ?? middle;
  goal.moveTo(pointer);
  Object.assign(lamp, pointer);

  // Those who catch the pointer pop, and start again somewhere else.
  for (const slime of world.within(pointer, 3)) {
    view.burst({ x: slime.x, y: slime.y, radius: 0.3, colour: 0xfff0b0 });
    slime.remove();
    world.scatter(slime.kind, 1);
  }
});
