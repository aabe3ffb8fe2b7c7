// What plays behind the game, from the state of its world.
import type { Hud } from '../../protocol/hud.ts';
import type { Ambience } from './ambiences.ts';
import { BOSS } from './boss.ts';
import { DAY } from './day.ts';
import { MOON } from './moon.ts';
import { NIGHT } from './night.ts';

export const PIECES = { day: DAY, night: NIGHT, moon: MOON, boss: BOSS };

export interface Scene {
  /** There is none once the game is lost. */
  piece?: keyof typeof PIECES;
  ambience: Ambience;
  hushed: boolean;
}

/** With no HUD, it is the title screen's. */
export function sceneOf(hud: Hud | undefined): Scene {
  if (!hud) return { piece: 'night', ambience: 'night', hushed: false };
  const time = hud.daylight.isDay ? 'day' : 'night';
  const fighting = hud.endless !== null || hud.moon.phase === 'raging';
  const battle = hud.bosses.length > 0 ? 'boss' : 'moon';
  return {
    piece: hud.outcome === 'lost' ? undefined : fighting ? battle : time,
    ambience: hud.weather.now === 'clear' ? time : hud.weather.now,
    hushed: hud.clock.paused || hud.sleep !== null,
  };
}
