// Each kind of zombie is set the task of each job, and only the kind whose job it is does it.
import { expect, test } from 'vitest';
import { ZOMBIE_KINDS } from '../../src/content/creatures.ts';
import { isSlowed, rowOf } from '../../src/engine/simulation.ts';
import { inspect } from '../../src/queries/inspection.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { field, order, run, spawn, unit, until } from './play.ts';

const [X, Y] = [25.5, 31.5];
const hpOf = (world, id) => unit(world, id)?.hp ?? 0;

/** The kinds for which a trial holds. The zombie stands at X, Y, and `foe` adds a furious enemy west and south of it. */
function kindsThat(trial, duty = 'stay') {
  return ZOMBIE_KINDS.filter((kind) => {
    const world = field();
    cheat(world, 'setTime', [{ week: 30 }]);
    const zombie = spawn(world, kind, X, Y);
    order(world, { type: 'COMMAND_ZOMBIE', zombieId: zombie, command: duty });
    const foe = (type, west, south = 0) => spawn(world, type, X - west, Y + south);
    return trial({ world, zombie, foe });
  });
}

/** Runs until one of some units is hurt, or for two seconds, and returns what each has lost. */
function firstBlow(world, ids, seconds = 2) {
  const before = ids.map((id) => hpOf(world, id));
  const losses = () => ids.map((id, place) => before[place] - hpOf(world, id));
  const end = world.tick + seconds * 30;
  until(world, () => world.tick === end || losses().some((loss) => loss > 0));
  return losses();
}

/** A blow's loss, as a multiple of what the zombie's attack would do to that defence. */
function timesAttack(world, zombie, victim) {
  const [{ attack }, { defence }] = [zombie, victim].map((id) => inspect(world, id));
  return firstBlow(world, [victim])[0] / ((attack * 20) / (20 + defence));
}

test('a shambler slows what it grabs', () => {
  const kinds = kindsThat(({ world, foe }) => {
    const id = foe('zombie_crawler', 0.9);
    firstBlow(world, [id]);
    return isSlowed(world.crowd.units, rowOf(world.crowd, id));
  });
  expect(kinds).toEqual(['shambler']);
});

test("a runner's blow gets round a shield, and a spitter's over it", () => {
  const kinds = kindsThat(({ world, zombie, foe }) => timesAttack(world, zombie, foe('shieldbearer', 0.9)) > 0.9);
  expect(kinds).toEqual(['runner', 'spitter']);
});

test('a runner passes a nearer enemy to run down a drummer', () => {
  const kinds = kindsThat(({ world, foe }) => {
    const [, drummer] = firstBlow(world, [foe('zombie_crawler', 1.5, -2.4), foe('war_drummer', 1, 4)], 4);
    return drummer > 0;
  }, 'roam');
  expect(kinds).toEqual(['runner']);
});

test('a brute takes the blow that was meant for its neighbour', () => {
  const kinds = kindsThat(({ world, zombie, foe }) => {
    const neighbour = spawn(world, 'shambler', X - 1, Y);
    foe('zombie_crawler', 1.9);
    const [own, other] = firstBlow(world, [zombie, neighbour]);
    return own > 0 && other === 0;
  });
  expect(kinds).toEqual(['brute']);
});

test('a brute draws the shots of a hunter in range of it', () => {
  const kinds = kindsThat(({ world, zombie, foe }) => {
    const neighbour = spawn(world, 'shambler', X - 1.5, Y + 2);
    order(world, { type: 'COMMAND_ZOMBIE', zombieId: neighbour, command: 'stay' });
    foe('witch_hunter', 3.5, 2);
    return firstBlow(world, [zombie, neighbour])[0] > 0;
  });
  expect(kinds).toEqual(['brute']);
});

test('a ghoul eats a body to heal', () => {
  const kinds = kindsThat(({ world, zombie, foe }) => {
    foe('zombie_crawler', 20);
    cheat(world, 'hurt', [foe('rat', 1.5), 1e9]);
    cheat(world, 'hurt', [zombie, hpOf(world, zombie) / 2]);
    run(world, 1.1);
    const { hp, maxHp } = inspect(world, zombie);
    return hp / maxHp > 0.75;
  });
  expect(kinds).toEqual(['ghoul']);
});

test('a spitter hits a flyer three times as hard', () => {
  const kinds = kindsThat(({ world, zombie, foe }) => timesAttack(world, zombie, foe('carrion_bat', 6.5, 1)) > 2.5);
  expect(kinds).toEqual(['spitter']);
});

test('a bone knight softens a blow at its neighbour', () => {
  const kinds = kindsThat(({ world, foe }) => {
    const neighbour = spawn(world, 'abomination', X - 2, Y);
    const share = timesAttack(world, foe('zombie_crawler', 2.9), neighbour);
    return share > 0.55 && share < 0.65;
  });
  expect(kinds).toEqual(['bone_knight']);
});

test('what a lich kills rises', () => {
  const kinds = kindsThat(({ world, foe }) => {
    const id = foe('zombie_crawler', 0.9);
    cheat(world, 'hurt', [id, hpOf(world, id) - 1]);
    firstBlow(world, [id]);
    return world.battle.heads.raised === 1;
  });
  expect(kinds).toEqual(['lich']);
});

test("an abomination's blow hits those round its victim", () => {
  const kinds = kindsThat(({ world, foe }) =>
    firstBlow(world, [foe('zombie_crawler', 0.9), foe('zombie_crawler', 2, 0.5)]).every((loss) => loss > 0),
  );
  expect(kinds).toEqual(['abomination']);
});
