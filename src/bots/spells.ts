// Which spells the expert carries, and how it casts those that are learned with levels.
import { bossOfWeek, twistsOf } from '../content/ladder.ts';
import { SPELLS, type SpellName } from '../content/spells.ts';
import { along, distance, nearestTo, wayBetween, type Point } from '../core/maths.ts';
import type { WorldHud } from '../protocol/hud.ts';
import type { PlayerApi } from './bot.ts';
import { bestPlace, countNear, hutDoor } from './places.ts';

/** The fewest enemies that are worth a spell over an area. */
const CROWD = 3;
/** Below this share of its health it blinks home. */
const DESPERATE = 0.3;
/** It walls off an enemy that is within so many tiles of the hut. */
const BROKEN_IN = 6;

/** For each key, the first of these that it has learned. */
function wishesOf({ endless, calendar, run }: WorldHud, own?: SpellName[][]): SpellName[][] {
  // In Endless Night it chooses in the lull before a wave, and a boss may outlast its own.
  const stages = endless ? [endless.wave, endless.wave + 1] : [calendar.week];
  const forBoss: SpellName[] = stages.some((stage) => bossOfWeek(stage, twistsOf(run))) ? ['death_mark'] : [];
  if (own && !endless) return [own[0], own[1], [...forBoss, ...own[2]]];
  return endless
    ? [['corpse_burst'], ['acid', 'frost', 'rally'], [...forBoss, 'raise']]
    : [['corpse_burst'], ['rally'], [...forBoss, 'acid', 'frost', 'raise']];
}

export function chooseSpells(api: PlayerApi, hud: WorldHud): void {
  const { carried, whyFixed } = hud.spells;
  if (whyFixed) return;
  const spells = wishesOf(hud, api.style?.spells).map((wishes) =>
    wishes.find((spell) => SPELLS[spell].level <= hud.player.level),
  );
  if (spells.some((spell, slot) => spell !== carried[slot])) api.send({ type: 'CHOOSE_SPELLS', spells });
}

/** Where it would cast a spell now, if anywhere. */
type Aim = (hud: WorldHud, enemies: Point[]) => Point | undefined;

function thickest(enemies: Point[], spell: SpellName, least: number): Point | undefined {
  return bestPlace(enemies, least, (enemy) => countNear(enemy, enemies, SPELLS[spell].radius));
}

function bossInRange({ bosses, player }: WorldHud, spell: SpellName): Point | undefined {
  return bosses.find((boss) => boss.acolytes.length === 0 && distance(boss, player) <= SPELLS[spell].range);
}

const AIMS: Partial<Record<SpellName, Aim>> = {
  frost: (hud, enemies) => thickest(enemies, 'frost', CROWD) ?? bossInRange(hud, 'frost'),
  acid: (hud, enemies) => thickest(enemies, 'acid', CROWD) ?? bossInRange(hud, 'acid'),
  death_mark: (hud, enemies) => bossInRange(hud, 'death_mark') ?? thickest(enemies, 'death_mark', 1),
  blink: ({ player, hut }) => (player.hp < player.maxHp * DESPERATE ? hutDoor(hut) : undefined),
  bone_wall({ hut }, enemies) {
    const foremost = nearestTo(hut, enemies);
    return foremost && distance(foremost, hut) <= BROKEN_IN
      ? along(foremost, wayBetween(foremost, hut), 1.5)
      : undefined;
  },
};

export function castLearnedSpells(api: PlayerApi, hud: WorldHud, enemies: Point[]): void {
  for (const spell of hud.spells.carried) {
    const at = hud.cooldowns[spell] === 0 ? AIMS[spell]?.(hud, enemies) : undefined;
    if (at) api.send({ type: 'CAST', spell, x: at.x, y: at.y });
  }
}
