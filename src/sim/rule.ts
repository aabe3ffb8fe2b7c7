import type { Command, CommandOf } from '../protocol/commands.ts';
import type { Player, World } from './world.ts';

/** What a command does. `check` changes nothing, and gives the reason for a refusal; `apply` follows only if it gave none. */
export interface Rule<Type extends Command['type']> {
  check(world: World, player: Player, command: CommandOf<Type>): string | undefined;
  apply(world: World, player: Player, command: CommandOf<Type>): void;
}
