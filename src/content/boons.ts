// Lasting gifts, picked one of three: after each moon of a campaign, and all through Endless Night.
import { namesOf, tableOf } from '../core/table.ts';
import { EVOLUTION_NAMES, EVOLUTIONS, type Evolution } from './evolutions.ts';
import type { Perk, Perks } from './perks.ts';
import { RELIC_NAMES, RELICS, type Relic } from './relics.ts';

/** A boon can be taken again, and its perks add up. */
export interface BoonRow {
  name: string;
  about: string;
  perks: Perks;
  /** The cards that it is among. Left out, it is among both. */
  only?: 'boon' | 'upgrade';
  /** How often Endless Night offers it. */
  ranks?: number;
  /** Whether it strikes by itself. */
  power?: boolean;
  /** It is offered only to one who has any of these. */
  needs?: Perk[];
}

const campaign = { only: 'boon' } as const;
const endless = { only: 'upgrade' } as const;
const power = { ...endless, ranks: 5, power: true } as const;
const STRIKING: Perk[] = ['lightning', 'mortars', 'stars', 'miasma', 'nova', 'volatile'];

// prettier-ignore
const boons = {
  green_thumb:  { ...campaign, name: 'Grave Thumb',    perks: { growth: 20 },      about: 'Crops grow 20% faster.' },
  good_stock:   { ...campaign, name: 'Good Stock',     perks: { fineness: 0.2 },   about: 'One more harvest in five is a tier finer.' },
  legion:       { ...campaign, name: 'Legion',         perks: { capacity: 2 },     about: 'The farm holds 2 more zombies.' },
  masonry:      { ranks: 6,    name: 'Bone Mortar',    perks: { masonry: 0.25 },   about: 'Buildings stand 25% more punishment.' },
  whetstone:    { ranks: 6,    name: 'Whetstone',      perks: { edge: 0.2 },       about: 'Your weapon and corpse bursts hit 20% harder.' },
  quick_tongue: { ranks: 4,    name: 'Quick Tongue',   perks: { recovery: 0.25 },  about: 'Spells recover 25% faster.' },
  scavenger:    { ...campaign, name: 'Scavenger',      perks: { bounty: 0.3 },     about: 'Gathering yields 30% more.' },
  fleet:        { ranks: 2,    name: 'Restless Bones', perks: { fleetness: 0.12 }, needs: ['miasma'], about: 'You walk and work 12% faster.' },

  chain_lightning: { ...power, name: 'Chain Lightning', perks: { lightning: 1 }, about: 'Lightning leaps from you, and on from enemy to enemy.' },
  bone_mortars:    { ...power, name: 'Bone Mortars',    perks: { mortars: 1 },   about: 'Every guard tower, mortar and maw also lobs a bursting skull into the thick of the horde.' },
  falling_stars:   { ...power, name: 'Falling Stars',   perks: { stars: 1 },     about: 'Dead stars fall where the horde is thickest.' },
  miasma:          { ...power, name: 'Miasma',          perks: { miasma: 1 },    about: 'A cloud around you rots whatever breathes it.' },
  soul_nova:       { ...power, name: 'Soul Nova',       perks: { nova: 1 },      about: 'The hut tolls, and all that has reached the walls is scorched.' },
  grave_call:      { ...power, name: 'Grave Call',      perks: { graveCall: 1 }, about: 'The slain get up by the dozen, and fight for you.' },
  volatile_dead:   { ...power, name: 'Volatile Dead',   perks: { volatile: 1 },  about: 'Some of the slain burst, and may set off the next.' },

  dark_pact:      { ...endless, ranks: 12, name: 'Dark Pact',      perks: { potency: 0.3 },  needs: STRIKING, about: 'Every power deals 30% more.' },
  black_powder:   { ...endless, ranks: 6,  name: 'Black Powder',   perks: { reach: 0.12 },   needs: STRIKING, about: 'Every blast and cloud is 12% wider.' },
  hourglass:      { ...endless, ranks: 6,  name: 'Cracked Hourglass', perks: { tempo: 0.2 }, about: 'Powers and towers strike 20% more often.' },
  barrage:        { ...endless, ranks: 3,  name: 'Barrage',        perks: { volley: 1 },     needs: ['lightning', 'mortars', 'stars'], about: 'One more bolt, skull and star each time.' },
  wide_bursts:    { ...endless, ranks: 5,  name: 'Ripe Corpses',   perks: { burstSize: 0.4 }, about: 'Corpse burst takes more bodies, and each blast is 40% wider.' },
  heavy_bolts:    { ...endless, ranks: 6,  name: 'Heavy Bolts',    perks: { towerAttack: 0.5 }, about: 'Towers deal 50% more.' },
  fire_bolts:     { ...endless, ranks: 3,  name: 'Pitch Bolts',    perks: { towerSplash: 0.6 }, about: "Towers' bolts burst, 0.6 tiles wider each time." },
  far_sight:      { ...endless, ranks: 3,  name: 'Far Sight',      perks: { towerRange: 2 },  about: 'Towers and their mortars reach 2 tiles further.' },
  living_walls:   { ...endless, ranks: 4,  name: 'Living Walls',   perks: { mending: 0.02 },  about: 'Every building mends 2% of itself a second.' },
  barbs:          { ...endless, ranks: 5,  name: 'Barbs',          perks: { wallThorns: 30 }, about: 'Every wall deals 30 more damage to what strikes it.' },
  mines:          { ...endless, ranks: 3,  name: 'Grave Mines',    perks: { trapSplash: 1.5, trapDamage: 0.5 }, about: 'Traps blow up all around them.' },
  reinforcements: { ...endless, ranks: 4,  name: 'Reinforcements', perks: { recruits: 8 },    about: '8 more zombies climb out with each wave.' },
  frenzy:         { ...endless, ranks: 5,  name: 'Frenzy',         perks: { frenzy: 0.6 },    about: 'Zombies and the raised hit 60% harder.' },
  vigour:         { ...endless, ranks: 3,  name: 'Stolen Years',   perks: { vigour: 0.03 },   about: 'You heal 3% a second, wherever you are.' },
  tribute:        { ...endless, ranks: 3,  name: 'Tribute',        perks: { bounty: 0.5 },    about: 'Each wave brings 50% more supplies.' },
} satisfies Record<string, BoonRow>;

function cardOf(relic: Relic): BoonRow {
  const { name, about, perks = {} } = RELICS[relic];
  return { ...campaign, name, about, perks };
}

function evolvedCard(evolution: Evolution): BoonRow {
  const { name, about } = EVOLUTIONS[evolution];
  return { ...endless, name, about, ranks: 1, perks: {} };
}

/** A campaign offers only relics. A farm of 0.1.0 may still hold, or be offered, the boons that came before them. */
export type Boon = keyof typeof boons | Evolution | Relic;
export const BOONS: Record<Boon, BoonRow> = {
  ...boons,
  ...tableOf(EVOLUTION_NAMES, evolvedCard),
  ...tableOf(RELIC_NAMES, cardOf),
};
export const BOON_NAMES = namesOf(BOONS);
export const BOONS_OFFERED = 3;
