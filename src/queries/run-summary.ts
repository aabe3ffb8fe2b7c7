// What a game has come to, for one of its players.
import { FINAL_WEEK } from '../content/calendar.ts';
import type { Feats } from '../content/deeds.ts';
import { DAWN } from '../content/endless.ts';
import { modeOf } from '../content/modes.ts';
import { byId } from '../core/ids.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { CountsByEvent } from '../protocol/events.ts';
import type { RunSummary } from '../protocol/run-summary.ts';
import type { NightScore } from '../protocol/weekly.ts';
import { eventsAttended } from '../sim/features/party/attendance.ts';
import { weekOf } from '../sim/mechanics/calendar.ts';
import type { Infer } from '../sim/state/schema-parts.ts';
import type { WorldSchema } from '../sim/state/world.ts';
import { eventsFor } from './hud/news.ts';

/** A world, or a save that has not been made into one. */
type Game = Infer<typeof WorldSchema>;

const secondsAt = (tick: number): number => Math.max(0, Math.floor(tick / TICKS_PER_SECOND));

/** The run is over when the hut falls, though the world still turns. */
function secondsPlayed({ game, map, tick }: Game): number {
  return secondsAt(game.outcome === 'lost' ? map.buildings[0].struckAt : tick);
}

export function nightScoreOf(game: Game): NightScore {
  const { endless, chronicle, news } = game;
  const slain = chronicle.slainAtDefeat ?? news.events.enemy_slain ?? 0;
  return { wave: Math.max(1, endless?.wave ?? 0), slain, seconds: secondsPlayed(game) };
}

function kindsOf(events: CountsByEvent, start: string): number[] {
  return Object.entries(events).flatMap(([kind, times]) => (kind.startsWith(start) ? [times] : []));
}

function campaignFeats(game: Game, viewer: number, seen: CountsByEvent, earns: boolean): Feats {
  const { calendar, chronicle, news, players } = game;
  // A farm of the first release is taken at its word, however it came to its week.
  const uncounted = weekOf(calendar.clock) - 1 - (news.events.moon_set ?? 0);
  const moons = (seen.moon_set ?? 0) + (earns && !chronicle.attendance[viewer] ? Math.max(0, uncounted) : 0);
  const hasWon = seen.victory !== undefined && moons >= FINAL_WEEK / 2;
  const isWith = (friend: Game['players'][number]): boolean =>
    friend.id !== viewer && (eventsAttended(game, friend).moon_set ?? 0) + moons > (news.events.moon_set ?? 0);
  return {
    moons,
    moonsTogether: Number(moons > 0 && players.some(isWith)),
    rungWon: hasWon ? game.game.rung : 0,
    brutalWon: Number(hasWon && game.game.difficulty === 'brutal'),
    harvested: Math.min(seen.harvested ?? 0, eventsFor(game, viewer).harvested ?? 0),
    kindsBuilt: kindsOf(seen, 'built:').length,
  };
}

function featsOf(game: Game, viewer: number, seen: CountsByEvent, earns: boolean): Feats {
  const { finalWeek, scored, oneNight } = modeOf(game);
  const afterDefeat = (game.news.events.enemy_slain ?? 0) - nightScoreOf(game).slain;
  const slain = Math.max(0, (seen.enemy_slain ?? 0) - afterDefeat);
  const wave = seen.wave_began ?? 0;
  if (finalWeek) return { slain, ...campaignFeats(game, viewer, seen, earns) };
  if (scored)
    return {
      slain,
      wave,
      dawn: Number(wave > DAWN.afterWave || (seen.victory !== undefined && wave > DAWN.afterWave / 2)),
      weeklyWave: game.chronicle.weekly ? wave : 0,
    };
  const { phase, tally } = game.moon;
  const isWon = oneNight && (phase === 'cleared' || phase === 'survived') && (seen.wave_cleared ?? seen.moon_set);
  return isWon ? { readyWeek: tally.week } : {};
}

/** With no `viewer`, or an unknown one, it is the host's. */
export function summariseRun(game: Game, viewer = -1): RunSummary {
  const { chronicle, players, party } = game;
  const { map, rung, difficulty, seed, outcome } = game.game;
  const player = byId(players, viewer) ?? byId(players, party?.host ?? -1) ?? players[0];
  const seen = eventsAttended(game, player);
  const unearned = chronicle.isCheated ? 'cheats' : chronicle.isPractice && 'practice';
  const feats = featsOf(game, player.id, seen, !unearned);
  return {
    necromancer: player.necromancer,
    map,
    rung,
    difficulty,
    seed,
    weekly: chronicle.weekly?.week,
    isProvable: !unearned && chronicle.weekly?.release === RELEASE,
    unearned,
    isLost: outcome === 'lost',
    feats,
    seconds: secondsPlayed(game),
    wonInSeconds: feats.rungWon ? secondsAt(chronicle.wonAt ?? game.tick) : undefined,
    night: game.endless && players.length === 1 ? nightScoreOf(game) : undefined,
    bossesSlain: kindsOf(seen, 'boss_slain:').reduce((sum, times) => sum + times, 0),
    zombiesLost: seen.zombie_fell ?? 0,
    structuresLost: seen.wall_fell ?? 0,
  };
}
