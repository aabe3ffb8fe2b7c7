// One page in a room at the end of a slow line, on fake timers. All but the room and the line is the game's own.
import { vi } from 'vitest';
import { roll } from '../../src/core/random.ts';
import { coveredBy } from '../../src/engine/frames/coverage.ts';
import { FrameReader } from '../../src/engine/frames/exchange.ts';
import { HEADER } from '../../src/engine/frames/frame.ts';
import { GameLoop } from '../../src/loop/game-loop.ts';
import { Heartbeat } from '../../src/loop/heartbeat.ts';
import { RoomTurns } from '../../src/loop/room/room-turns.ts';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { TURN_MS } from './room.ts';

/** One way of the line. What is sent arrives in order. */
function openLine(delayMs) {
  const line = { heldUntil: 0, lastAt: 0 };
  line.carry = (deliver) => {
    line.lastAt = Math.ceil(Math.max(line.lastAt, line.heldUntil, performance.now() + delayMs()));
    setTimeout(() => deliver(), line.lastAt - performance.now());
  };
  line.stall = (ms) => void (line.heldUntil = performance.now() + ms);
  return line;
}

function pictureOf({ header, instances }) {
  const at = { x: header[HEADER.focusX], y: header[HEADER.focusY] };
  const from = { x: header[HEADER.lastFocusX], y: header[HEADER.lastFocusY] };
  const [serial, tick] = [header[HEADER.serial], header[HEADER.tick]];
  return {
    ...at,
    from,
    serial,
    tick,
    covered: coveredBy(header),
    instances: instances.slice(0, 2 * header[HEADER.instanceCount]),
  };
}

export async function openSlowRoom(world, { roundTripMs = 200, jitterMs = 0, seed = 1 } = {}) {
  const dice = { seed, rolls: 0 };
  const [up, down] = [0, 1].map(() => openLine(() => roundTripMs / 2 + (roll(dice) - 0.5) * jitterMs));
  const [open, arrived, frames, sounds] = [[], [], [], []];
  const turns = new RoomTurns();
  let sequence = 0;
  turns.client = {
    seat: 0,
    get backlog() {
      return arrived.length;
    },
    nextTurn: () => arrived.shift(),
    send(command) {
      const stamped = { ...JSON.parse(JSON.stringify(command)), player: 0, sequence: ++sequence };
      up.carry(() => open.push(stamped));
      return sequence;
    },
  };
  const loop = new GameLoop(world);
  loop.share({ name: 'Ada', key: 'a'.repeat(32) });
  turns.startOn(world);
  loop.follow(turns);

  function onFrame() {
    if (reader.take()) frames.push(pictureOf(reader.frame));
  }
  const reader = new FrameReader(world.crowd.channel);
  const simulation = hostSimulation(1, undefined, { heartbeat: new Heartbeat(() => {}), onFrame });
  await simulation.play(loop.record(), readSetup({}), (update) => void sounds.push(...update.sounds));
  turns.onArrival();
  void simulation.resume();

  const openedAt = performance.now();
  (function closeTurn(number) {
    const turn = { number, commands: open.splice(0) };
    down.carry(() => {
      arrived.push(turn);
      turns.noteArrival();
      turns.onArrival();
    });
    setTimeout(() => closeTurn(number + 1), Math.round(openedAt + number * TURN_MS - performance.now()));
  })(1);

  /** Lets time pass, and returns the frames that were drawn in it. */
  function pass(ms) {
    const first = frames.length;
    vi.advanceTimersByTime(ms);
    return frames.slice(first);
  }
  pass(1000);
  return {
    world,
    loop,
    simulation,
    send: (command) => simulation.send(command),
    player: world.players[0],
    open,
    up,
    down,
    frames,
    sounds,
    pass,
  };
}
