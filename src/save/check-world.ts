// Checks that the things of a restored world agree with its crowd, and with each other.
import { byId } from '../core/ids.ts';
import { contains, type Point } from '../core/maths.ts';
import { DRIVEN, FLAGS, NOBODY, rowOf } from '../engine/simulation.ts';
import { isGone, isHostile, profileAt } from '../sim/mechanics/units.ts';
import { isUp } from '../sim/state/players.ts';
import type { World } from '../sim/state/world.ts';
import { checkParty } from './check-party.ts';
import { demand } from './demand.ts';

/** Ids are unique and in order, and the players and the zombies that are up have the only bodies that are theirs. */
function checkIds(world: World): void {
  const { units, count } = world.crowd;
  const { players } = world;
  const { zombies } = world.army;
  for (const list of [world.map.buildings, world.map.nodes, zombies, players]) {
    demand(
      list.every(({ id }, at) => id < world.game.nextId && (at === 0 || id > list[at - 1].id)),
      'the ids are out of order',
    );
  }
  const away = [...zombies.filter(({ state }) => state !== 'active'), ...players.filter((player) => !isUp(player))];
  const bodiless = [...world.map.buildings, ...world.map.nodes, ...away].map(({ id }) => id);

  const ids = new Uint32Array(count + bodiless.length);
  let [living, owned] = [0, 0];
  for (let row = 0; row < count; row++) {
    if (isGone(world, row)) continue;
    const id = (ids[living++] = units.id[row]);
    const { origin, kind } = profileAt(world, row);
    const [player, zombie] = [byId(players, id), byId(zombies, id)];
    const placed = player?.x === units.x[row] && player.y === units.y[row] && units.state[row * 4 + FLAGS] & DRIVEN;
    demand(origin === 'player' ? placed : !player, 'a player is not where their body is');
    demand(!zombie || (origin === 'farm' && zombie.kind === kind), 'a zombie has the wrong body');
    if (player || zombie) owned++;
  }
  ids.set(bodiless, living);
  const sorted = ids.subarray(0, living + bodiless.length).sort();
  demand(
    sorted.every((id, at) => id !== sorted[at + 1]),
    'two things have one id',
  );
  demand(
    owned === players.filter(isUp).length + zombies.filter(({ state }) => state === 'active').length,
    'someone has no body',
  );
}

function checkOwners(world: World): void {
  const { companion, crowd } = world;
  const { zombies } = world.army;
  for (let row = 0; row < crowd.count; row++) {
    const { own, origin, kind } = profileAt(world, row);
    if (!own || isGone(world, row)) continue;
    const owner = origin === 'companion' ? companion : byId(zombies, own.id);
    const lives = origin === 'companion' || byId(zombies, own.id)?.activity;
    demand(
      own.id === crowd.units.id[row] && owner?.id === own.id && owner.kind === kind && lives,
      'a body has the wrong owner',
    );
  }
  demand(!companion || byId(world.players, companion.owner), 'the companion has no owner');
  const isOut = companion !== undefined && companion.state !== 'fallen';
  demand(
    world.battle.heads.companion === Number(isOut) && (isOut || !companion || rowOf(crowd, companion.id) === NOBODY),
    'the companion has no body',
  );
}

function checkWilds(world: World): void {
  const { predators, prowlers, walnuts, ghost } = world.wilds;
  const { size } = world.crowd;
  const isOnMap = ({ x, y }: Point): boolean => contains({ x: 1, y: 1, width: size - 2, height: size - 2 }, x, y);
  demand([...predators, ...(ghost ? [ghost] : [])].every(isOnMap), 'a visitor is off the map');
  demand(
    walnuts.every(({ id }, at) => at === 0 || id > walnuts[at - 1].id),
    'the walnuts are out of order',
  );
  const rows = prowlers.map(({ id }) => rowOf(world.crowd, id)).filter((row) => row !== NOBODY);
  demand(
    new Set(rows).size === rows.length && rows.every((row) => profileAt(world, row).origin === 'wild'),
    'a wild thing has the wrong body',
  );
}

function checkBosses(world: World): void {
  for (const { id, kind } of world.battle.bosses) {
    const row = rowOf(world.crowd, id);
    demand(
      row === NOBODY || (profileAt(world, row).kind === kind && isHostile(profileAt(world, row))),
      'a boss has the wrong body',
    );
  }
  const followers = [
    ...world.battle.bosses.flatMap(({ acolytes }) => acolytes),
    ...world.moon.assaults.flatMap(({ waiting }) => waiting),
  ];
  const rows = followers.map(({ id }) => rowOf(world.crowd, id));
  demand(
    rows.every((row) => row === NOBODY || isHostile(profileAt(world, row))),
    'a friend stands among the enemy',
  );
}

export function checkWorld(world: World): void {
  const { raids } = world;
  const { zombies } = world.army;
  demand(
    zombies.every(({ state, activity }) => (activity !== undefined) === (state === 'active')),
    'a zombie is in two places',
  );
  const raiders = zombies.filter(({ state }) => state === 'raiding').map(({ id }) => id);
  demand(String(raiders) === String(raids.away?.squad.toSorted((a, b) => a - b) ?? ''), 'a raid has the wrong squad');
  demand(
    world.players.every(
      ({ weapon, sleep, risesAt, chores }) =>
        world.stock.armoury[weapon] && !(sleep && (risesAt > 0 || chores.length > 0)),
    ),
    'a player is in an impossible state',
  );
  const isGarrison = ({ profile }: { profile: number }): boolean =>
    world.battle.profiles[profile]?.origin === 'farm' && !world.battle.profiles[profile].own;
  demand(world.siege?.garrison.every(isGarrison) ?? true, 'the garrison is of strangers');
  checkIds(world);
  checkOwners(world);
  checkParty(world);
  checkWilds(world);
  checkBosses(world);
}
