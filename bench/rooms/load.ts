// Loads one server process with rooms of four, and measures each player's traffic and how late the turns arrive.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PRESENT } from '../../src/content/party.ts';
import { RoomClient, type RoomOptions } from '../../src/net/client.ts';
import { newSecret } from '../../src/net/identity.ts';
import { TURN_MS } from '../../src/net/limits.ts';
import type { CommandInput } from '../../src/protocol/commands.ts';
import { SLOT_MS } from '../../src/server/turn-timer.ts';
import { percentile } from '../suite/statistics.ts';
import { keepActing, WARM_UP_MS, type Figures, type Workload } from './workload.ts';

const ROOMS_AT_ONCE = 10;

/** A real client, round a world that only adds up its commands. The server cannot tell it from the game's. */
class Player {
  room!: RoomClient;
  /** For each turn, when it came less when it would have, had the first come at time 0. */
  offsets: number[] = [];
  commandDelays: number[] = [];
  interruptions = 0;
  #sum = 0;
  readonly #sentAt = new Map<number, number>();

  options(server: string): RoomOptions {
    return {
      server,
      secret: newSecret(),
      name: 'Necromancer',
      world: {
        hash: () => this.#sum.toString(16).padStart(16, '0'),
        save: () => new TextEncoder().encode(String(this.#sum)),
        load: (bytes) => void (this.#sum = Number(new TextDecoder().decode(bytes))),
      },
      onEvent: ({ type }) => {
        if (type === 'turn') this.#play();
        else if (type === 'state' && this.room.state.status !== 'playing') this.interruptions++;
      },
    };
  }

  #play(): void {
    const now = performance.now();
    for (let turn = this.room.nextTurn(); turn; turn = this.room.nextTurn()) {
      this.offsets.push(now - turn.number * TURN_MS);
      for (const command of turn.commands) {
        if (!('sequence' in command)) continue;
        this.#sum = (Math.imul(this.#sum, 31) + command.sequence) >>> 0;
        if (command.player !== this.room.state.you) continue;
        this.commandDelays.push(now - this.#sentAt.get(command.sequence)!);
        this.#sentAt.delete(command.sequence);
      }
    }
  }

  act(command: CommandInput): void {
    this.#sentAt.set(this.room.send(command), performance.now());
  }
}

async function openRoom(address: string): Promise<Player[]> {
  const [host, ...friends] = Array.from({ length: MAX_PRESENT }, () => new Player());
  host.room = await RoomClient.open(host.options(address), [null], 0);
  await Promise.all(
    friends.map(async (friend) => (friend.room = await RoomClient.join(friend.options(address), host.room.state.code))),
  );
  return [host, ...friends];
}

function turnDelaysOf(players: Player[]): number[] {
  // Turns close at the start of a slot, so all offsets differ by whole slots, apart from their delays.
  // The earliest arrival at any page therefore shows when turns were due.
  const earliest = players.map(({ offsets }) => offsets.reduce((a, b) => Math.min(a, b), Infinity));
  const phaseOf = (ms: number): number => ((ms % SLOT_MS) + SLOT_MS) % SLOT_MS;
  const phases = earliest.map(phaseOf).sort((a, b) => a - b);
  const gaps = phases.map((phase, index) => phase - (index === 0 ? phases.at(-1)! - SLOT_MS : phases[index - 1]));
  const duePhase = phases[gaps.indexOf(Math.max(...gaps))];
  return players.flatMap(({ offsets }, index) => {
    const due = earliest[index] - phaseOf(phaseOf(earliest[index]) - duePhase);
    return offsets.map((offset) => offset - due);
  });
}

export async function measureLoad({ server, rooms, seconds, commands }: Workload): Promise<Figures> {
  const sockets: Socket[] = [];
  subscribe('net.client.socket', (message) => sockets.push((message as { socket: Socket }).socket));
  const takeReading = async (): Promise<Record<'at' | 'cpuMs' | 'rss' | 'down' | 'up', number>> => ({
    ...(await server.usage()),
    at: performance.now(),
    down: sockets.reduce((sum, { bytesRead }) => sum + bytesRead, 0),
    up: sockets.reduce((sum, { bytesWritten }) => sum + (bytesWritten ?? 0), 0),
  });

  const players: Player[] = [];
  for (let opened = 0; opened < rooms; opened += ROOMS_AT_ONCE) {
    const opening = Array.from({ length: Math.min(ROOMS_AT_ONCE, rooms - opened) }, () => openRoom(server.address));
    players.push(...(await Promise.all(opening)).flat());
  }
  const stop = keepActing(players, commands, (player, command) => player.act(command));
  await sleep(WARM_UP_MS);
  const ownDelay = monitorEventLoopDelay();
  ownDelay.enable();
  for (const player of players) Object.assign(player, { offsets: [], commandDelays: [] });
  const before = await takeReading();
  await sleep(seconds * 1000);
  const after = await takeReading();
  stop();

  const turnDelays = turnDelaysOf(players);
  const commandDelays = players.flatMap((player) => player.commandDelays);
  const elapsedMs = after.at - before.at;
  const figures = {
    rooms,
    commandsPerPlayerSecond: (commandDelays.length / players.length / elapsedMs) * 1000,
    turnsPerSecond: (turnDelays.length / players.length / elapsedMs) * 1000,
    downKBPerPlayerSecond: (after.down - before.down) / players.length / elapsedMs,
    upKBPerPlayerSecond: (after.up - before.up) / players.length / elapsedMs,
    turnDelayP50Ms: percentile(turnDelays, 50),
    turnDelayP99Ms: percentile(turnDelays, 99),
    commandToTurnP99Ms: commandDelays.length > 0 ? percentile(commandDelays, 99) : null,
    serverCores: (after.cpuMs - before.cpuMs) / elapsedMs,
    serverMemoryMB: after.rss / 1e6,
    // All the players share this process. Its own lateness is in the delays above, and is not the server's.
    playersLoopDelayP99Ms: ownDelay.percentile(99) / 1e6,
    interruptions: players.reduce((sum, player) => sum + player.interruptions, 0),
    repairs: players.reduce((sum, { room }) => sum + room.state.repairs, 0),
  };
  for (const { room } of players) room.leave();
  return figures;
}
