import { transfer } from 'comlink';
import * as v from 'valibot';
import { modeOf } from '../content/modes.ts';
import { Pool, threadsFor, type StartHelper } from '../engine/simulation.ts';
import { finite, id, SPEEDS } from '../protocol/commands.ts';
import type { HudListener } from '../protocol/hud.ts';
import type { NextGame } from '../protocol/room.ts';
import type { Journal, UnpackedFile } from '../protocol/saves.ts';
import { LIMITS, readSetup, type Setup } from '../protocol/setup.ts';
import type { Opening, OpenOptions, Simulation } from '../protocol/simulation.ts';
import { validated, wholeNumber } from '../protocol/validation.ts';
import { weekNameAt } from '../protocol/weekly.ts';
import { fightOf } from '../queries/hud/fights.ts';
import { foesIn, inspect, pick, pointAt } from '../queries/inspection.ts';
import { ledgerOf } from '../queries/ledger.ts';
import { mapMarks, mapPicture } from '../queries/map.ts';
import { listBuildings, listNodes, listUnits, report } from '../queries/reports.ts';
import { roster, zombieSpots } from '../queries/roster.ts';
import { summariseRun } from '../queries/run-summary.ts';
import { kindOfFile, unwrap } from '../save/file.ts';
import { readReplay } from '../save/replay.ts';
import { peekAtSave, readSave, roomForSave, unpackedSave } from '../save/save.ts';
import { weekNamedBy } from '../save/weekly.ts';
import { openScenario } from '../scenarios/index.ts';
import { passTimeAway } from '../sim/features/time/away.ts';
import { weekOf } from '../sim/mechanics/calendar.ts';
import { GAME_JOBS } from '../sim/mechanics/crowd/think.ts';
import { demandPlayer } from '../sim/mechanics/players/body.ts';
import { runOf } from '../sim/mechanics/run.ts';
import type { World } from '../sim/state/world.ts';
import { checkAll } from '../sim/step/commands.ts';
import { openingView } from '../view/opening-view.ts';
import { Coop } from './coop.ts';
import { GameLoop } from './game-loop.ts';
import { Heartbeat } from './heartbeat.ts';
import { playJournal } from './journal.ts';
import { ReplayTurns } from './recorded-turns.ts';
import { Runner, type Contact } from './runner.ts';

const AREA = v.object({ x: finite, y: finite, width: finite, height: finite });
const TICKS = wholeNumber(0, LIMITS.ticks);
const TILES = wholeNumber(0, LIMITS.mapSize);
const VIEW_REQUEST = v.object({
  area: v.object({ x: TILES, y: TILES, width: TILES, height: TILES }),
  margin: TILES,
  isDistant: v.optional(v.boolean()),
});

function setupOf(world: World, workers?: number): Setup {
  const { scenario, siege, companion } = world;
  const { seed, pace, difficulty } = world.game;
  const week = Math.min(LIMITS.week, weekOf(world.calendar.clock));
  const plain = readSetup({});
  return {
    scenario,
    ...runOf(world),
    seed,
    pace,
    week,
    difficulty,
    companion: companion?.kind ?? plain.companion,
    enemies: siege?.enemies || plain.enemies,
    weekly: world.chronicle.weekly?.week,
    workers,
  };
}

/** Hands these files' bytes to the caller's thread, where posting would copy them. */
function moving<Answer>(answer: Answer, files: UnpackedFile[]): Answer {
  return transfer(
    answer,
    files.map(({ contents }) => contents.buffer),
  );
}

/** The simulation's side of the protocol, and the way to put any game behind it. */
export interface Host extends Simulation {
  /** Replaces the game in play, and leaves the new one paused. `start` and `open` both come to this. */
  play(loop: GameLoop, setup: Setup, onUpdate: HudListener): Promise<Opening>;
}

/** For a machine with this many cores and this way to start a thread. */
export function hostSimulation(
  cores: number,
  startHelper: StartHelper,
  contact: Contact = { heartbeat: new Heartbeat(() => {}) },
): Host {
  const { heartbeat } = contact;
  let current: Runner | undefined;
  let workersAsked: number | undefined;

  function runner(): Runner {
    if (!current) throw new Error('No game has been started.');
    return current;
  }

  const world = (): World => runner().world;

  function runnerWith(ticket = runner().ticket): Runner {
    return Object.assign(runner(), { ticket });
  }

  /** For work that takes longer the more units the world holds. */
  function overWorld<Result>(work: (runner: Runner) => Result): Result {
    return heartbeat.during(world().crowd.capacity, () => work(runner()));
  }

  function openPool({ crowd }: World, workers = threadsFor(cores)): Promise<Pool> {
    return Pool.open(crowd, GAME_JOBS, workers, startHelper);
  }

  async function prepare(loop: GameLoop, workers = workersAsked): Promise<Runner> {
    workersAsked = workers;
    return new Runner(loop, await openPool(loop.world, workers), contact);
  }

  function show(next: Runner, onUpdate: HudListener, setup = setupOf(next.world, workersAsked)): Opening {
    if (current !== next) current?.close();
    current = next;
    next.watch(onUpdate);
    return {
      setup,
      channel: world().crowd.channel,
      view: openingView(world(), next.loop.viewer),
    };
  }

  async function play(loop: GameLoop, setup: Setup, onUpdate: HudListener): Promise<Opening> {
    workersAsked = setup.workers;
    const next = await prepare(loop);
    coop.abandon();
    return show(next, onUpdate, setup);
  }

  function worldOf(next: NextGame): Promise<World> {
    return heartbeat.during(LIMITS.enemies, async () =>
      'setup' in next
        ? openScenario(next.setup)
        : readSave(validated('beginNextGame', v.instance(Uint8Array), next.file)),
    );
  }

  const coop = new Coop({ heartbeat, current: runner, prepare, show, worldOf });

  /** A room's clock changes with a turn, or not at all. Either way the HUD then tells the page how it stands. */
  async function afterTurn(change: Promise<void>, ticket = 0): Promise<void> {
    const playing = runner();
    try {
      await change;
    } finally {
      playing.ticket = Math.max(playing.ticket, ticket);
      if (playing === current) playing.sendHud();
    }
  }

  function alone(): Runner {
    if (coop.room) throw new Error('A shared farm runs in real time, and cannot be stepped.');
    return runner();
  }

  async function load(
    file: Uint8Array,
    journal?: Journal,
    workers?: number,
  ): Promise<{ loaded: World; missedPlay?: boolean }> {
    const loaded = await readSave(file);
    if (!journal) return { loaded };
    const pool = await openPool(loaded, workers);
    const played = playJournal(loaded, journal, pool.split, () => heartbeat.beatIfDue());
    pool.close();
    return { loaded: played === 'spoiled' ? await readSave(file) : loaded, missedPlay: played !== 'whole' };
  }

  async function open(
    bytes: Uint8Array,
    { only, journal, awayMs, viewer, workers }: OpenOptions,
    onUpdate: HudListener,
  ): Promise<Opening> {
    const file = await unwrap(validated('open', v.instance(Uint8Array), bytes));
    if ((only ?? kindOfFile(file)) === 'replay') {
      const replay = await readReplay(file);
      const loop = GameLoop.watching(replay, weekNamedBy(replay) ?? weekNameAt(Date.now()));
      return play(loop, setupOf(loop.world, workers), onUpdate);
    }
    const { loaded, missedPlay } = await load(file, journal, workers);
    const loop = GameLoop.playingAlone(loaded, viewer);
    const absence = awayMs === undefined ? undefined : passTimeAway(loaded, awayMs);
    return { ...(await play(loop.record(), setupOf(loaded, workers), onUpdate)), absence, missedPlay };
  }

  const simulation: Host = {
    ...coop.controls,
    play,
    start(setup, onUpdate) {
      const units = modeOf(setup).rebuilds ? setup.enemies : 0;
      return heartbeat.during(units, () => play(new GameLoop(openScenario(setup)).record(setup), setup, onUpdate));
    },
    // A file of any size may hold the largest world: a replay needs only its setup.
    open: (file, options, onUpdate) => heartbeat.during(LIMITS.enemies, () => open(file, options, onUpdate)),
    mergeJournal: (file, journal) =>
      heartbeat.during(LIMITS.enemies, async () => {
        const { loaded, missedPlay } = await load(file, journal);
        const merged = unpackedSave(loaded);
        return moving({ file: merged, missedPlay }, [merged]);
      }),
    summariseSave: (file) => heartbeat.during(LIMITS.enemies, async () => summariseRun(await peekAtSave(file))),
    roomForCopy: () => runner().phaseTimer.delay('save', () => roomForSave(world())),
    copyWorld(room) {
      const copy = overWorld(({ progress }) => progress.copy(room));
      return moving(copy, [copy.file]);
    },
    takeProgress(withCopy, room) {
      const { progress } = runner();
      const taken = withCopy ? overWorld(() => progress.take(true, room)) : progress.take(false);
      const files = [...taken.dawns, ...(taken.copy ? [taken.copy] : [])].map(({ file }) => file);
      return moving(taken, files);
    },
    visits() {
      const { visits = [] } = demandPlayer(world(), runner().loop.viewer);
      return visits.map((visit) => ({ id: visit.id, until: visit.until ?? coop.room?.lastSeenAt ?? world().tick }));
    },
    copyReplay() {
      const replay = overWorld(({ loop }) => loop.toReplay());
      return moving(replay, [replay]);
    },
    hurryReplay() {
      const { source } = runner().loop;
      if (source instanceof ReplayTurns) source.isBehind = true;
    },
    pause: (ticket) => (coop.room ? afterTurn(coop.room.pause(), ticket) : runnerWith(ticket).pause()),
    resume: (ticket) => (coop.room ? afterTurn(coop.room.resume(), ticket) : runnerWith(ticket).resume()),
    hide: () => (coop.room ? undefined : current?.pause()),
    setSpeed(input, ticket) {
      const speed = validated('setSpeed', v.picklist(SPEEDS), input);
      if (coop.room) return afterTurn(coop.room.setSpeed(speed), ticket);
      runnerWith(ticket).clock.speed = speed;
      return runner().sendHud();
    },
    step(ticks) {
      const [playing, count] = [alone(), validated('step', TICKS, ticks)];
      heartbeat.failOnThrow(() => playing.skip(count));
      playing.publish();
    },
    measure(ticks) {
      const [playing, count] = [alone(), validated('measure', TICKS, ticks)];
      heartbeat.failOnThrow(() => playing.measure(count));
    },
    setView: (request) => runner().setView(validated('setView', VIEW_REQUEST, request)),
    frameSerial() {
      runner().changes.flush();
      return runner().frames.serial;
    },
    send: (command) => runner().send(command),
    check: (command) => runner().loop.check(command),
    checkAll: (commands) =>
      checkAll(world(), validated('checkAll', v.array(v.unknown()), commands), runner().loop.viewer),
    askAll: (questions) =>
      Promise.allSettled(questions.map(async ([name, ...args]) => Reflect.apply(simulation[name], undefined, args))),
    cheat: (name, args) =>
      runner().phaseTimer.delay(name, () => {
        const result = overWorld(({ loop }) => loop.cheat(name, args));
        runner().publish();
        return result;
      }),
    report: () => overWorld(() => report(world())),
    units: (kind) => overWorld(() => listUnits(world(), kind)),
    buildings: (type) => listBuildings(world(), type),
    nodes: (type) => listNodes(world(), type),
    pointAt: (x, y) => pointAt(world(), validated('pointAt', finite, x), validated('pointAt', finite, y)),
    foesIn: (area, from, most) => foesIn(world(), area, from, most),
    pick: (area) => pick(world(), validated('pick', AREA, area)),
    inspect: (thing) => inspect(world(), validated('inspect', id, thing)),
    roster: (query) => roster(world(), query),
    zombieSpots: () => zombieSpots(world()),
    ledger: () => ledgerOf(world()),
    fight: () => fightOf(world()),
    mapPicture: () => mapPicture(world()),
    mapMarks: () => mapMarks(world()),
    takeProfile: () => runner().takeProfile(),
  };
  return simulation;
}
