// Format 2 adds zombies' lives, land, research, raids, weapons, the wilds, the companion and Endless Night.
// Like every migration it spells its values out, since the tables that they came from may change.

interface Format1 {
  facts: { scenario: string; nextId: number; zombies: object[] };
  players: object[];
}

export function giveZombiesLives(save: Record<string, unknown>): Record<string, unknown> {
  const { facts, players } = save as unknown as Format1;
  // prettier-ignore
  const life = {
    name: '', level: 1, xp: 0, happiness: 50, decay: 0, hungry: false, sinceFed: 0, treated: false, pettedOn: -1,
    traits: [], mutations: [],
  };
  // It joins the farm at the next dawn, as one that has fallen does.
  const companion = {
    id: facts.nextId,
    kind: 'human',
    state: 'fallen',
    x: 1,
    y: 1,
    trail: [],
    goal: 0,
    searchesAt: 0,
    throwsAt: 0,
    huntsAt: 0,
  };
  return {
    ...save,
    facts: {
      ...facts,
      nextId: facts.nextId + 1,
      difficulty: 'normal',
      expansions: 0,
      zombies: facts.zombies.map((zombie) => ({ ...zombie, ...life })),
      armoury: { spear: 'bone' },
      commissions: { week: 0, list: [] },
      research: { done: [] },
      raids: { weeks: {} },
      companion: facts.scenario === 'horde' ? undefined : companion,
      wilds: { predators: [], walnuts: [], prowlers: [], wildebeestFrom: 0, hauntedOn: -1 },
      fuses: [],
    },
    players: players.map((player) => ({ ...player, weapon: 'spear' })),
    // The friends' fields have grown, to cover the largest farm.
    searches: undefined,
  };
}
