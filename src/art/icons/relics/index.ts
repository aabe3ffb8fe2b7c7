// A relic's icon is a shape in a material, with an emblem on it.
import { RELIC_NAMES, type Relic } from '../../../content/relics.ts';
import { tableOf } from '../../../core/table.ts';
import type { Picture } from '../../picture.ts';
import { HEAD, inset } from '../kit.ts';
import { SHAPES } from './shapes.ts';

// prettier-ignore
const MATERIALS = {
  blood: 'pqrs', bone: 'abcd', gold: 'xyzz', ice: 'jklm', rot: '1234', soul: 'KLMN', stone: 'BCDE', violet: 'tuvw', wood: 'fghi',
};

const EMBLEMS = {
  bolt: inset('..:: .::. :::: .::. ::..'),
  bone: inset('dd..dd .dddc. cc..cb'),
  coin: inset('.zzy. zdzyx zzvyx zyyxx .xxx.'),
  drop: inset('..s.. .ssr. sWrrq srrrq .rqq.'),
  flame: inset('..&.. .&&.& &&@&& &@@@& .&@&.'),
  frost: inset('m.W.m .mWm. WWWWW .mWm. m.W.m'),
  head: HEAD,
  moon: inset('.??? ??.. ??.. ??.. .???'),
  skull: inset('.ddd. ddddc d#d#c dddcc .d.c.'),
  soul: inset('..*.. .*+*. *+W+* .*+*. ..*..'),
  sprout: inset('44.33 44333 ..3.. ..2..'),
};

type Recipe = [keyof typeof SHAPES, keyof typeof MATERIALS, emblem: keyof typeof EMBLEMS, x?: number, y?: number];

/** The emblem's middle is the icon's, unless it is given. */
// prettier-ignore
const RECIPES: Record<Relic, Recipe> = {
  mass_grave: ['slab', 'stone', 'head', 0, -1], twin_seed: ['seed', 'rot', 'head', 5, 5],
  pack_collar: ['ring', 'wood', 'head', 0, 5], powder_gut: ['pot', 'rot', 'flame', 0, -7],
  mourning_seed: ['seed', 'violet', 'sprout', 0, 3], shallow_grave: ['slab', 'wood', 'sprout', 0, 0],
  pauper_bell: ['bell', 'rot', 'moon', 0, -2], plague_tooth: ['fang', 'rot', 'skull', -6, 5],

  lonely_crown: ['crown', 'gold', 'drop', 0, 2], giant_heart: ['heart', 'blood', 'head'],
  trophy_skull: ['skull', 'gold', 'drop', 6, 6], red_chalice: ['chalice', 'stone', 'drop', 0, -5],
  phylactery: ['jar', 'violet', 'soul', 0, 2], crucible: ['pot', 'stone', 'head', 0, -6],
  bestiary: ['book', 'blood', 'head', 1, -2], slayer_tusk: ['fang', 'bone', 'drop', -6, 6],

  bleeding_stone: ['brick', 'stone', 'drop'], buried_keg: ['keg', 'wood', 'flame'],
  cold_iron: ['brick', 'ice', 'frost'], bone_lime: ['pot', 'wood', 'bone', 0, 2],
  storm_vane: ['vane', 'stone', 'bolt', 7, 6], gunner_wheel: ['wheel', 'wood', 'bone', 0, 1],
  hunter_horn: ['horn', 'bone', 'skull', -5, 6], cornerstone: ['brick', 'bone', 'soul'],

  blood_quill: ['quill', 'bone', 'drop', 5, 6], echo_skull: ['skull', 'violet', 'soul', 6, -6],
  soul_beads: ['ring', 'soul', 'skull', 0, 6], censer: ['jar', 'gold', 'skull', 0, 2],
  lodestone: ['gem', 'violet', 'bolt', 0, -1], puppet_hand: ['hand', 'soul', 'skull', 1, 4],
  ash_boot: ['boot', 'stone', 'flame', 6, -4], glass_heart: ['heart', 'ice', 'soul'],

  moonflower: ['flower', 'bone', 'moon'], usurer_ledger: ['book', 'wood', 'coin', 1, -2],
  miser_ring: ['ring', 'gold', 'soul', 0, -6], obol: ['coin', 'gold', 'skull'],
  sellsword_pact: ['scroll', 'bone', 'coin', 4, 4], gilded_fang: ['fang', 'gold', 'bolt', -6, 5],
  ransom_chest: ['chest', 'wood', 'coin'], sexton_spade: ['spade', 'stone', 'coin', 6, -6],
};

function compose([shape, material, name, x = 0, y = 0]: Recipe): Picture {
  const emblem = EMBLEMS[name];
  return SHAPES[shape](MATERIALS[material]).stamp(emblem, x + 1 - (emblem.width >> 1), y + 1 - (emblem.height >> 1));
}

export const RELIC_ICONS = tableOf(RELIC_NAMES, (relic) => compose(RECIPES[relic]));
