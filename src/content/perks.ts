// The numbers that boons, upgrades and research add to. Each starts at 0.

export const PERKS = [
  // The farm. Growth is in percent, `capacity`, `mutationSlots` and `squad` are counts, and the rest are shares.
  'growth',
  'fineness',
  'capacity',
  'bounty',
  'fleetness',
  'thrift',
  'mutationSlots',
  'squad',
  'labour',
  // Above 0: every zombie tires as a Worker does; nothing decays.
  'apprentices',
  'embalming',
  // The necromancer, as shares: weapon and burst damage, spell recovery, the corpse burst's size, health healed a second.
  'edge',
  'recovery',
  'burstSize',
  'vigour',
  // Defences. Range and splash are in tiles, thorns in damage, and mending in shares of full health a second.
  'masonry',
  'towerAttack',
  'towerRange',
  'towerSplash',
  'trapDamage',
  'trapSplash',
  'wallThorns',
  'mending',
  // Shares added to the attack of zombies and the raised, and recruits who come with each wave.
  'frenzy',
  'recruits',
  // Shares added to zombies' blows on bosses and giants, and to enemies' blows on a player.
  'slaying',
  'frailty',
  // The ranks of the powers.
  'lightning',
  'mortars',
  'stars',
  'miasma',
  'nova',
  'graveCall',
  'volatile',
  // What every power gains: shares of damage, radius and speed, and further bolts, shells and stars.
  'potency',
  'reach',
  'tempo',
  'volley',
] as const;

export type Perk = (typeof PERKS)[number];
export type Perks = Partial<Record<Perk, number>>;
