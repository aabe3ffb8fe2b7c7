// A campaign's relics. Each changes a rule, and can be held once.
import { namesOf } from '../core/table.ts';
import type { RelicRules } from './relic-rules.ts';

export const FAMILIES = {
  swarm: { name: 'Swarm', about: 'Many zombies, whose deaths are of use.' },
  elite: { name: 'Elite', about: 'A few zombies, and very good ones.' },
  bastion: { name: 'Bastion', about: 'Towers and walls.' },
  sorcery: { name: 'Sorcery', about: 'Your spells, and the corpses that they use.' },
  greed: { name: 'Greed', about: 'Crops and coins, and what they buy in a fight.' },
};
export type Family = keyof typeof FAMILIES;
export const FAMILY_NAMES = namesOf(FAMILIES);

export interface RelicRow extends RelicRules {
  name: string;
  about: string;
  family: Family;
}

// prettier-ignore
const relics = {
  mass_grave: { family: 'swarm', name: 'Mass Grave',
    about: 'The farm holds 8 more zombies, but each has 15% less HP.',
    perks: { capacity: 8 }, gift: { modifiers: { hp: -0.15 } } },
  twin_seed: { family: 'swarm', name: 'Twin Seed',
    about: 'Each shambler, runner, ghoul or spitter comes up with a twin.',
    trigger: { on: 'harvest', effects: [{ does: 'twin', kinds: ['shambler', 'runner', 'ghoul', 'spitter'] }] } },
  pack_collar: { family: 'swarm', name: 'Pack Collar',
    about: 'A zombie hits 6% harder for each friend within 3 tiles, up to ten of them.',
    gift: { per: 'neighbours', most: 10, modifiers: { attack: 0.06 } } },
  powder_gut: { family: 'swarm', name: 'Powder Gut',
    about: 'Every zombie bursts as it falls, for twelve times its attack.',
    gift: { modifiers: { burst: 12 } } },
  mourning_seed: { family: 'swarm', name: 'Mourning Seed',
    about: 'A zombie that falls leaves its seed, and heals the friends within 5 tiles by a third.',
    trigger: { on: 'zombieFall', effects: [{ does: 'seed' }, { does: 'heal', tiles: 5, share: 1 / 3 }] } },
  shallow_grave: { family: 'swarm', name: 'Shallow Grave',
    about: 'Two shamblers climb out where a zombie falls, and fight until dawn.',
    trigger: { on: 'zombieFall', effects: [{ does: 'summon', kind: 'shambler', count: 2, might: 0.8 }] } },
  pauper_bell: { family: 'swarm', name: "Pauper's Bell",
    about: 'At moonrise each planted plot sends up a spitter until dawn, but crops grow 15% slower.',
    perks: { growth: -15 },
    trigger: { on: 'moonrise', effects: [{ does: 'summon', kind: 'spitter', count: 1, might: 0.6, fromPlots: true }] } },
  plague_tooth: { family: 'swarm', name: 'Plague Tooth',
    about: 'Every third enemy that your zombies slay gets up, and fights for you until dawn.',
    trigger: { on: 'zombieKill', every: 3, effects: [{ does: 'raise', tiles: 0.5, count: 1 }] } },

  lonely_crown: { family: 'elite', name: 'Lonely Crown',
    about: 'While no more than 12 zombies stand, they have 250% more HP and attack.',
    gift: { per: 'few', modifiers: { hp: 2.5, attack: 2.5 } } },
  giant_heart: { family: 'elite', name: "Giant's Heart",
    about: 'Gold and iridium zombies have 30% more HP, and their blows splash for half.',
    gift: { per: 'fine', modifiers: { hp: 0.3, splash: 0.5 } } },
  trophy_skull: { family: 'elite', name: 'Trophy Skull',
    about: 'A zombie hits 10% harder for each level that it has gained, up to eight of them.',
    gift: { per: 'levels', most: 8, modifiers: { attack: 0.1 } } },
  red_chalice: { family: 'elite', name: 'Red Chalice',
    about: 'Zombies heal by half of the damage that they deal, but have a fifth less defence.',
    gift: { modifiers: { leech: 0.5, defence: -0.2 } } },
  phylactery: { family: 'elite', name: 'Phylactery',
    about: 'The first five zombies to fall each day get up again, whole.',
    trigger: { on: 'zombieFall', daily: 5, effects: [{ does: 'revive' }] } },
  crucible: { family: 'elite', name: 'Crucible',
    about: 'Zombies can bear one more mutation, and a merger grows one and gains 400 XP.',
    perks: { mutationSlots: 1 }, trigger: { on: 'merge', effects: [{ does: 'graft', xp: 400 }] } },
  bestiary: { family: 'elite', name: 'Bestiary',
    about: 'Zombies have 5% more HP and attack for each kind of zombie that stands.',
    gift: { per: 'kinds', modifiers: { hp: 0.05, attack: 0.05 } } },
  slayer_tusk: { family: 'elite', name: "Slayer's Tusk",
    about: 'Zombies deal double to bosses and giants, but have a tenth less attack.',
    perks: { slaying: 1 }, gift: { modifiers: { attack: -0.1 } } },

  bleeding_stone: { family: 'bastion', name: 'Bleeding Stone',
    about: 'Every fifth blow on a wall waters and grows your crops, and heals the friends within 4 tiles by a tenth.',
    trigger: { on: 'wallStruck', every: 5, effects: [{ does: 'grow', share: 0.05 }, { does: 'heal', tiles: 4, share: 0.1 }] } },
  buried_keg: { family: 'bastion', name: 'Buried Keg',
    about: 'A wall blows up as it falls, and hurts only enemies.',
    trigger: { on: 'wallFall', effects: [{ does: 'blast', tiles: 3, power: 10 }] } },
  cold_iron: { family: 'bastion', name: 'Cold Iron',
    about: 'A wall that is struck chills the enemies beside it for 4 seconds.',
    trigger: { on: 'wallStruck', effects: [{ does: 'chill', tiles: 1.5, seconds: 4 }] } },
  bone_lime: { family: 'bastion', name: 'Bone Lime',
    about: 'Each enemy slain mends the buildings within 4 tiles by 20 HP.',
    trigger: { on: 'kill', effects: [{ does: 'mend', tiles: 4, hp: 20 }] } },
  storm_vane: { family: 'bastion', name: 'Storm Vane',
    about: 'With every sixth shot of your towers, lightning strikes three enemies.',
    trigger: { on: 'towerShot', every: 6, effects: [{ does: 'lightning', tiles: 9, power: 2, targets: 3 }] } },
  gunner_wheel: { family: 'bastion', name: "Gunner's Wheel",
    about: 'After every third shot of your towers, one bone reloads that tower at once.',
    trigger: { on: 'towerShot', every: 3, costs: { bones: 1 }, effects: [{ does: 'reload', tiles: 0 }] } },
  hunter_horn: { family: 'bastion', name: "Hunter's Horn",
    about: 'Every 15 seconds, the strongest enemy within 16 tiles of the hut is put under a death mark.',
    trigger: { on: 'watch', restSeconds: 15, effects: [{ does: 'mark', tiles: 16, seconds: 6 }] } },
  cornerstone: { family: 'bastion', name: 'Cornerstone',
    about: 'The first twelve walls to fall each day stand again, whole.',
    trigger: { on: 'wallFall', daily: 12, effects: [{ does: 'rebuild' }] } },

  blood_quill: { family: 'sorcery', name: 'Blood Quill',
    about: 'Spells recover 60% faster, but each takes 6% of your health, though never the last of it.',
    perks: { recovery: 0.6 }, trigger: { on: 'cast', effects: [{ does: 'bleed', share: 0.06 }] } },
  echo_skull: { family: 'sorcery', name: 'Echo Skull',
    about: "Every fifth spell that is cast makes all of its caster's spells ready again.",
    trigger: { on: 'cast', every: 5, effects: [{ does: 'recover', seconds: 60 }] } },
  soul_beads: { family: 'sorcery', name: 'Soul Beads',
    about: 'Each enemy that you slay brings your spells half a second nearer.',
    trigger: { on: 'playerKill', effects: [{ does: 'recover', seconds: 0.5 }] } },
  censer: { family: 'sorcery', name: 'Plague Censer',
    about: 'Each enemy that you slay bursts, and may set off the next.',
    trigger: { on: 'playerKill', effects: [{ does: 'blast', tiles: 1.8, power: 1.5 }] } },
  lodestone: { family: 'sorcery', name: 'Lodestone',
    about: 'Each spell that you cast reloads every tower within 14 tiles of it.',
    trigger: { on: 'cast', effects: [{ does: 'reload', tiles: 14 }] } },
  puppet_hand: { family: 'sorcery', name: "Puppeteer's Hand",
    about: 'Each spell that you cast also raises two of the slain within 6 tiles of it.',
    trigger: { on: 'cast', effects: [{ does: 'raise', tiles: 6, count: 2 }] } },
  ash_boot: { family: 'sorcery', name: 'Ash Boots',
    about: 'Your dash leaves the ground burning for 5 seconds.',
    trigger: { on: 'dash', effects: [{ does: 'burn', tiles: 2, power: 0.5, seconds: 5 }] } },
  glass_heart: { family: 'sorcery', name: 'Glass Heart',
    about: "Your weapon, your spells and your relics' blasts hit 60% harder, but enemies' blows hurt you double.",
    perks: { edge: 0.6, frailty: 1 } },

  moonflower: { family: 'greed', name: 'Moonflower',
    about: 'Every crop ripens at moonrise, and one more harvest in three is a tier finer, but crops grow 15% slower.',
    perks: { growth: -15, fineness: 1 / 3 }, trigger: { on: 'moonrise', effects: [{ does: 'grow', share: 1 }] } },
  usurer_ledger: { family: 'greed', name: "Usurer's Ledger",
    about: 'At each dawn your coins earn a tenth in interest, up to 100.',
    trigger: { on: 'dawn', effects: [{ does: 'interest', share: 0.1, most: 100 }] } },
  miser_ring: { family: 'greed', name: "Miser's Ring",
    about: 'Zombies have 4% more HP and attack for each 100 coins that you keep, up to 1,000.',
    gift: { per: 'coins', most: 10, modifiers: { hp: 0.04, attack: 0.04 } } },
  obol: { family: 'greed', name: "Ferryman's Obol",
    about: 'The first 80 enemies that you slay yourself each day pay 8 coins each.',
    trigger: { on: 'playerKill', daily: 80, effects: [{ does: 'gain', goods: { darkCoins: 8 } }] } },
  sellsword_pact: { family: 'greed', name: "Sellsword's Pact",
    about: 'At moonrise, 200 coins hire four liches until dawn.',
    trigger: { on: 'moonrise', costs: { darkCoins: 200 }, effects: [{ does: 'summon', kind: 'lich', count: 4, might: 1 }] } },
  gilded_fang: { family: 'greed', name: 'Gilded Fang',
    about: 'With every second blow of your weapon, 3 coins buy a bolt of lightning on two enemies.',
    trigger: { on: 'attack', every: 2, costs: { darkCoins: 3 }, effects: [{ does: 'lightning', tiles: 7, power: 2.5, targets: 2 }] } },
  ransom_chest: { family: 'greed', name: 'Ransom Chest',
    about: 'When the hut is struck, 25 coins mend it by 100 HP and scorch what is near, at most every 3 seconds.',
    trigger: { on: 'hutStruck', restSeconds: 3, costs: { darkCoins: 25 },
      effects: [{ does: 'mend', tiles: 0, hp: 100 }, { does: 'blast', tiles: 4, power: 3 }] } },
  sexton_spade: { family: 'greed', name: "Sexton's Spade",
    about: 'Each harvest also digs up 3 rotten wood, 3 stone and 1 iron.',
    trigger: { on: 'harvest', effects: [{ does: 'gain', goods: { rottenWood: 3, stone: 3, iron: 1 } }] } },
} satisfies Record<string, RelicRow>;

export type Relic = keyof typeof relics;
export const RELICS: Record<Relic, RelicRow> = relics;
export const RELIC_NAMES = namesOf(RELICS);

export function isRelic(name: string): name is Relic {
  return name in RELICS;
}

/** The relics among some boons that are held, in the order of the table. */
export function relicsAmong(held: Partial<Record<Relic, number>>): Relic[] {
  return RELIC_NAMES.filter((relic) => held[relic]);
}
