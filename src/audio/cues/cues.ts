// Which sound answers what.
import type { EffectKind } from '../../content/effects.ts';
import type { Point } from '../../core/maths.ts';
import type { EventKind, Incident, TheftStage } from '../../protocol/events.ts';
import type { HudUpdate } from '../../protocol/hud.ts';
import { ANNOUNCEMENTS } from './announcements.ts';
import { BATTLE } from './battle.ts';
import { BOSS_CUES } from './bosses.ts';
import type { Cue } from './cue.ts';
import { DEFENCES } from './defences.ts';
import { FARM } from './farm.ts';
import { HABITS } from './habits.ts';
import { WILDLIFE } from './wildlife.ts';

const cues = { ...BATTLE, ...DEFENCES, ...HABITS, ...FARM, ...WILDLIFE, ...BOSS_CUES, ...ANNOUNCEMENTS };
export type CueName = keyof typeof cues;
/** Each kind of effect has the cue of its own name. */
export const CUES: Record<CueName | EffectKind, Cue> = cues;

/** A cue that is asked for. One with no place is heard in the middle, wherever the camera is. */
export interface Call {
  cue: CueName;
  place?: Point;
  count?: number;
  size?: number;
}

/** An event's kind up to its colon. */
type Family<Kind = EventKind> = Kind extends `${infer Head}:${string}` ? Head : Kind;

/** Those left out are heard through their effects or their incidents. */
const OF_EVENTS: Partial<Record<Family | EventKind, CueName>> = {
  dawn: 'dawn',
  last_day: 'last_day',
  moon_rose: 'moonrise',
  rabbit_rose: 'rabbit',
  wave_began: 'wave',
  assault_announced: 'war_horn',
  boss_rose: 'roar',
  boss_changed: 'roar',
  boss_channelled: 'chant',
  boss_slain: 'triumph',
  idol_rose: 'crypt',
  idol_broken: 'triumph',
  reliquary_fell: 'notice',
  reliquary_taken: 'coins',
  reliquary_lost: 'loss',
  wave_cleared: 'triumph',
  moon_set: 'moonset',
  level_gained: 'level_up',
  player_downed: 'downed',
  hut_struck: 'alarm',
  victory: 'victory',
  grave_opened: 'crypt',
  commanded: 'order',
  merged: 'wonder',
  order_filled: 'coins',
  orders_posted: 'notice',
  went_hungry: 'hunger',
  land_bought: 'triumph',
  raid_won: 'triumph',
  raid_lost: 'loss',
  companion_fell: 'loss',
  companion_returned: 'notice',
  cache_found: 'coins',
  boon_offered: 'wonder',
  researched: 'wonder',
  arrived: 'joined',
  'arrived:warband': 'war_horn',
  'arrived:blight': 'crypt',
  offer_taken: 'coins',
  warband_marched: 'war_horn',
  warband_beaten: 'triumph',
  warband_left: 'loss',
  blight_worsened: 'warning',
  came: 'warning',
  sighted: 'notice',
  built: 'done',
  batch_done: 'notice',
  ripe: 'ripe',
  approaching: 'gust',
  'party:joined': 'joined',
  'party:left': 'left',
  'party:fell': 'warning',
  'party:lifted': 'done',
};

const OF_INCIDENTS: Partial<Record<Incident['kind'], CueName>> = {
  planted: 'dig',
  harvested: 'uproot',
  curse_lifted: 'wonder',
  repaired: 'build',
  robbed: 'loss',
};

const OF_THEFTS: Record<TheftStage, CueName> = { taken: 'warning', recovered: 'coins', lost: 'loss' };

export function callsOf({ changed, events, incidents, sounds }: HudUpdate): Call[] {
  const calls = [
    { cue: changed.outcome === 'lost' ? 'defeat' : undefined },
    ...Object.keys(events).map((kind) => ({
      cue: OF_EVENTS[kind as EventKind] ?? OF_EVENTS[kind.split(':')[0] as Family],
    })),
    ...incidents.map((incident) => ({
      cue: incident.kind === 'theft' ? OF_THEFTS[incident.stage] : OF_INCIDENTS[incident.kind],
      place: incident,
    })),
    ...sounds.map((sound) => ({ cue: sound.effect, place: sound, count: sound.count, size: sound.size })),
  ];
  return calls.filter((call) => call.cue !== undefined) as Call[];
}
