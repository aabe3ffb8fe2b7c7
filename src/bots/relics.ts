// Which relic the expert takes.
import type { Boon } from '../content/boons.ts';
import { isRelic, RELICS, relicsAmong, type Relic } from '../content/relics.ts';
import type { WorldHud } from '../protocol/hud.ts';
import type { Style } from './expert/styles.ts';

/** From 0 to 10, to a player who fights from behind a wall with shooters, towers and spells. */
// prettier-ignore
const WORTH: Record<Relic, number> = {
  mass_grave: 6, twin_seed: 3, pack_collar: 7, powder_gut: 3, mourning_seed: 2, shallow_grave: 4, pauper_bell: 6, plague_tooth: 4,
  lonely_crown: 1, giant_heart: 6, trophy_skull: 5, red_chalice: 3, phylactery: 4, crucible: 4, bestiary: 7, slayer_tusk: 8,
  bleeding_stone: 2, buried_keg: 5, cold_iron: 5, bone_lime: 8, storm_vane: 6, gunner_wheel: 4, hunter_horn: 7, cornerstone: 4,
  blood_quill: 8, echo_skull: 7, soul_beads: 8, censer: 9, lodestone: 3, puppet_hand: 4, ash_boot: 1, glass_heart: 8,
  moonflower: 2, usurer_ledger: 4, miser_ring: 4, obol: 4, sellsword_pact: 6, gilded_fang: 6, ransom_chest: 6, sexton_spade: 3,
};

/** What a relic gains for being of a build's own family, and for each of its family that is held. */
const FAVOUR = { own: 3, each: 0.5 };

export function bestRelic({ boons }: WorldHud, style?: Style): Boon {
  const held = relicsAmong(boons.held);
  function worthOf(boon: Boon): number {
    if (!isRelic(boon)) return 0;
    const { family, gift } = RELICS[boon];
    const kin = held.filter((relic) => RELICS[relic].family === family).length;
    const own = gift?.per === 'few' && style?.keepsFew ? 10 : WORTH[boon];
    return own + FAVOUR.each * kin + (family === style?.family ? FAVOUR.own : 0);
  }
  return boons.offered.reduce((best, boon) => (worthOf(boon) > worthOf(best) ? boon : best));
}
