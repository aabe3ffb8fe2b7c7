// The names of what there is to fight and to fight with, for scripts.
import { BOSS_KINDS, isBossKind } from './bosses.ts';
import { ENEMIES, ENEMY_KINDS } from './creatures.ts';
import { MAP_NAMES, MAPS } from './maps.ts';
import { NECROMANCER_NAMES, NECROMANCERS } from './necromancers.ts';
import { RELIC_NAMES, RELICS } from './relics.ts';
import { SPELL_NAMES, SPELLS } from './spells.ts';
import { BUILDINGS } from './structures.ts';
import { TOWER_TYPES } from './towers.ts';

interface Entry {
  key: string;
  name: string;
}

export interface Catalogue {
  enemies: (Entry & { behaviours: string[] })[];
  bosses: Entry[];
  towers: Entry[];
  spells: Entry[];
  relics: Entry[];
  necromancers: Entry[];
  maps: Entry[];
}

function listed<Key extends string>(keys: readonly Key[], table: Record<NoInfer<Key>, { name: string }>): Entry[] {
  return keys.map((key) => ({ key, name: table[key].name }));
}

export function catalogue(): Catalogue {
  return {
    enemies: ENEMY_KINDS.filter((kind) => !isBossKind(kind)).map((key) => {
      const { name, behaviour = 'melee' } = ENEMIES[key];
      return { key, name, behaviours: [behaviour] };
    }),
    bosses: listed(BOSS_KINDS, ENEMIES),
    towers: listed(TOWER_TYPES, BUILDINGS),
    spells: listed(SPELL_NAMES, SPELLS),
    relics: listed(RELIC_NAMES, RELICS),
    necromancers: listed(NECROMANCER_NAMES, NECROMANCERS),
    maps: listed(MAP_NAMES, MAPS),
  };
}
