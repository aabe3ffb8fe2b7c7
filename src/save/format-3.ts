// Format 2 kept the world's fields in one flat list. Format 3 gathers them into slices.

/** Nothing has been validated yet. What is missing or of the wrong type either throws here, or fails the schema after. */
type Data = Record<string, unknown>;

function take(from: Data, ...names: string[]): Data {
  return Object.fromEntries(names.map((name) => [name, from[name]]));
}

/** In format 2, `searchesAt` also said how long a walker had been held up. */
function walker(older: Data): Data {
  return { ...older, waitsFrom: older.searchesAt };
}

/** In format 2, the player's shots were marked with their profile. The mark of the first seat is -2. */
function shotsOf(save: Data): Data {
  const [shots, profiles] = [save.shots as { columns: { shooter: Int16Array } }, save.profiles as Data[]];
  const shooter = shots.columns.shooter.map((index) => (profiles[index]?.origin === 'player' ? -2 : index));
  return { ...shots, columns: { ...shots.columns, shooter } };
}

/** In format 2, a squad fought with the upgrades that the farm had on its return. */
function raidsOf(facts: Data): Data {
  const raids = facts.raids as { away?: Data };
  return { ...raids, away: raids.away && { ...raids.away, upgrades: take(facts, 'boons', 'research') } };
}

type OlderField = Data & { cost: Float32Array; heads: Int32Array; next: Int32Array };

/** Format 2 had a column of costs, and one of links in which -1 ended a list and -2 was unseen. Format 3 has one of marks. */
function fieldOf({ cost, heads, next, ...field }: OlderField): Data {
  const [unsettled, unseen] = [2 ** 29, 2 ** 30 - 1];
  const linkTo = (place: number): number => (place === -2 ? unseen : unsettled + Math.max(0, place));
  const marks = next.map((link, place) =>
    cost[place] < Infinity ? Math.min(unsettled - 1, Math.round(cost[place] * 64)) : linkTo(Math.min(link, -1)),
  );
  let left = next.length;
  for (const head of heads) {
    for (let place = head; place >= 0 && left-- > 0; place = next[place]) marks[place] = linkTo(next[place]);
  }
  return { ...field, marks, heads: heads.map(linkTo) };
}

export function toFormat3(save: Data): Data {
  const [facts, bodies] = [save.facts as Data, save.bodies as { total: number; columns: Data }];
  const [wilds, companion] = [facts.wilds as Data, facts.companion as Data | undefined];
  const [players, searches] = [save.players as Data[], save.searches as Data | undefined];
  const zombies = (facts.zombies as Data[]).map(({ life, ...zombie }) => ({
    ...zombie,
    fatigue: 0,
    activity: life && walker(life as Data),
  }));
  return {
    ...take(facts, 'scenario', 'tick', 'dice', 'weather', 'commissions', 'siege'),
    endless: facts.endless && { ...(facts.endless as Data), idols: [], graces: [], rerolls: 0, banished: [] },
    game: { ...take(facts, 'seed', 'pace', 'difficulty', 'outcome', 'nextId'), map: 'graveyard', rung: 1 },
    calendar: take(facts, 'clock', 'farmClock'),
    moon: { ...(facts.moon as Data), ...take(facts, 'wave', 'ambush'), assaults: [], tide: 0, isWaveSlain: false },
    map: {
      ...take(facts, 'farm', 'expansions', 'yard', 'typesBuilt', 'layoutVersion'),
      ...take(save, 'buildings', 'nodes'),
    },
    stock: { inventory: save.inventory, armoury: facts.armoury },
    upgrades: take(facts, 'boons', 'research'),
    relics: { counts: {}, cues: [] },
    raids: raidsOf(facts),
    players: players.map(({ orders, deed, ...player }) => ({
      ...player,
      necromancer: 'gravekeeper',
      chores: orders,
      lastAction: deed,
      spells: ['corpse_burst', 'rally', 'raise'],
    })),
    army: { zombies, grownByKind: facts.grownByKind },
    labour: {
      orders: { gather: 'scarcest', fertilizer: 'none', coinsKept: 50, restDays: 1, mergeSurplus: false },
      piles: [],
    },
    companion: companion && { ...walker(companion), owner: players[0].id },
    wilds: { ...wilds, predators: (wilds.predators as Data[]).map(walker) },
    happenings: { day: -1, here: [] },
    battle: {
      profiles: save.profiles,
      bosses: [],
      telegraphs: [],
      pools: [],
      marks: [],
      bodies: { total: bodies.total, ...bodies.columns },
      ...take(facts, 'fuses', 'leaps', 'temper'),
      habits: { chasers: [], litKegs: [], droppedKegs: [], charges: [], thieves: [] },
    },
    news: take(facts, 'events'),
    chronicle: { attendance: {} },
    crowd: {
      ...(save.map as Data),
      units: save.units,
      searches: searches && { ...searches, fields: (searches.fields as OlderField[]).map(fieldOf) },
      shots: shotsOf(save),
    },
  };
}
