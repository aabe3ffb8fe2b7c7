// A world as a save. What can be worked out again is left out, as is what is only there to be seen.
import { SHOT_KINDS } from '../content/shots.ts';
import { GROUNDS } from '../content/sprites.ts';
import { namesOf, tableOf } from '../core/table.ts';
import { unitsInUse, type Field } from '../engine/simulation.ts';
import { NewsSchema } from '../sim/state/news.ts';
import { shotsInFlight } from '../sim/state/shot-columns.ts';
import { WorldSchema, type World } from '../sim/state/world.ts';
import { PlainList } from './document.ts';
import type { Save } from './schema.ts';

/** Every flow field of a world, in the order in which they are saved. */
export function fieldsOf({ crowd: { fields }, players }: World): Field[] {
  return [fields.toHut, fields.toFight, fields.toYard, ...fields.toPlayers, ...players.map(({ route }) => route)];
}

function without<Thing>(things: Thing[], ...names: (keyof Thing & string)[]): Thing[] {
  const blanks = tableOf(names, () => undefined);
  return things.map((thing) => ({ ...thing, ...blanks }));
}

export function crowdSnapshotOf(world: World): Record<keyof Save['crowd'], unknown> {
  const { crowd } = world;
  return {
    size: crowd.size,
    capacity: crowd.capacity,
    grounds: GROUNDS,
    ground: crowd.tiles.ground,
    units: unitsInUse(crowd),
    shots: { kinds: SHOT_KINDS, columns: shotsInFlight(crowd.shots) },
    searches: { quarries: crowd.chased, fields: without(fieldsOf(world), 'side') },
  };
}

/** It shares the world's own objects and columns, so it must be encoded before the world changes. */
export function snapshotOf(world: World): Record<keyof Save, unknown> {
  const { map, army, battle, chronicle } = world;
  return {
    ...tableOf(namesOf(WorldSchema.entries), (name) => world[name]),
    map: {
      ...map,
      buildings: new PlainList(without(map.buildings, 'width', 'height')),
      nodes: new PlainList(without(map.nodes, 'width', 'height')),
    },
    army: { ...army, zombies: new PlainList(army.zombies) },
    upgrades: { ...world.upgrades, perks: undefined, relics: undefined },
    players: without(world.players, 'route'),
    battle: {
      ...battle,
      profiles: new PlainList(without(battle.profiles, 'alive')),
      heads: undefined,
      deaths: undefined,
    },
    news: tableOf(namesOf(NewsSchema.entries), (name) => world.news[name]),
    chronicle: {
      ...chronicle,
      weekly: chronicle.weekly && { ...chronicle.weekly, log: new PlainList(chronicle.weekly.log) },
    },
    crowd: crowdSnapshotOf(world),
  };
}
