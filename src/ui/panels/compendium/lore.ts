// The necromancer's notes in the margin.
import { ENEMIES, ENEMY_KINDS, type EnemyKind, type ZombieKind } from '../../../content/creatures.ts';
import type { SpellName } from '../../../content/spells.ts';
import type { TowerType } from '../../../content/towers.ts';
import type { Mutation } from '../../../content/traits.ts';
import type { PredatorKind } from '../../../content/wildlife.ts';
import { tableOf } from '../../../core/table.ts';

export const LORE: Record<ZombieKind | EnemyKind | PredatorKind | Mutation | TowerType | SpellName, string> = {
  shambler: 'Has never been on time, and has never failed to arrive.',
  runner: 'Died late for something, and still means to get there.',
  brute: 'Thinks that every door is a wall, and soon no wall is.',
  ghoul: 'Was a food critic. Its standards have slipped.',
  spitter: 'Never had a kind word for anyone. Now it carries.',
  bone_knight: 'Swore to serve until death, and did not read on.',
  lich: 'Corrects your Latin, and is always right.',
  abomination: 'Seven parishioners, at last of one mind.',

  ...tableOf(ENEMY_KINDS, (kind) => ENEMIES[kind].lore),

  cardinal: 'Dresses for the church, and lives off the collection.',
  toucan: 'Thousands of miles from home, and it came for your walnuts.',
  wildebeest: 'Fears neither death nor those who deal in it. Cannot abide being pelted.',

  crow_roost: 'They came for the scarecrow, and stayed for the work.',
  frost_lantern: 'Burns a winter that nobody was using.',
  bone_mortar: 'Gives the departed one more departure.',
  corpse_maw: 'Has never sent a dish back, except on purpose.',
  guard_tower: 'He has not blinked since the funeral.',

  corpse_burst: 'Waste nothing.',
  rally: 'A few kind words, shouted.',
  raise: 'The best recruits have just been let go.',
  frost: 'The cold of the grave, by the yard.',
  blink: 'Die here, briefly, and think better of it there.',
  death_mark: 'Everyone has one. This moves the date.',
  bone_wall: 'The neighbours were glad to stand in.',
  acid: 'For stubborn stains, and their friends.',

  extra_arms: 'Nobody asks whose they were.',
  bone_plates: 'A skeleton does more good on the outside.',
  spines: 'Pet it from the front.',
  leech_maw: 'Every quarrel is also lunch.',
  acid_glands: 'Keep it off the lawn.',
  bat_wings: 'It cannot fly, but it is so keen to.',
  third_eye: 'Sees the future. Mostly mud.',
  bloat: 'Do not squeeze.',
  shovel_hands: 'Dug itself up, and found its calling.',
};
