import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { contains } from '../../src/core/maths.ts';
import { field } from '../sim/play.ts';
import { TURN_MS } from './room.ts';
import { openSlowRoom } from './slow-room.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

test.each(['RESUME', 'PAUSE'])('after %s, a room answers a view that is asked for at any moment', async (type) => {
  const room = await openSlowRoom(field());
  void room.send({ type });
  room.pass(1000);
  for (let turn = 0; turn < 2 * TURN_MS; turn++) {
    const corner = turn % 2 === 0 ? 2 : 50;
    // Each comes a millisecond later in its turn than the last, and some just as the turn has arrived.
    room.pass(1);
    if (turn % 3 === 0) room.loop.source.onArrival();
    room.simulation.setView({ area: { x: corner, y: corner, width: 8, height: 8 }, margin: 1 });
    room.pass(2 * TURN_MS);
    expect(contains(room.frames.at(-1).covered, corner + 4, corner + 4)).toBe(true);
  }
});
