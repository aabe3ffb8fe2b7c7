import { roll, type Dice } from '../../src/core/random.ts';
import type { CommandInput } from '../../src/protocol/commands.ts';
import type { BenchServer } from './server.ts';

export interface Workload {
  server: BenchServer;
  rooms: number;
  seconds: number;
  /** A second, from each player. */
  commands: number;
}

export type Figures = Record<string, number | null>;

export const WARM_UP_MS = 3000;

export function someCommand(dice: Dice): CommandInput {
  const [x, y] = [roll(dice), roll(dice)];
  return roll(dice) < 0.7 ? { type: 'MOVE', dx: x - 0.5, dy: y - 0.5 } : { type: 'ATTACK', x: 128 * x, y: 128 * y };
}

/** Has players act at this rate each, spread over time as real ones are, until the answer is called. */
export function keepActing<Player>(
  players: Player[],
  perSecond: number,
  act: (player: Player, command: CommandInput) => void,
): () => void {
  const dice = { seed: 1, rolls: 0 };
  let [owed, actedAt] = [0, performance.now()];
  const timer = setInterval(() => {
    owed += ((performance.now() - actedAt) / 1000) * perSecond * players.length;
    actedAt = performance.now();
    for (; owed >= 1; owed--) act(players[Math.floor(roll(dice) * players.length)], someCommand(dice));
  }, 5);
  return () => clearInterval(timer);
}
