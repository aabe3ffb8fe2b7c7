import type { CommandInput, Verdict } from '../protocol/commands.ts';
import type { Actions, Services } from '../ui/services.ts';
import type { Game } from './game.ts';
import { tellRefusal } from './input/refusals.ts';
import { pictureOf } from './pictures.ts';

export function createServices(game: Game, actions: Actions): Services {
  async function send(command: CommandInput): Promise<Verdict> {
    const verdict = await game.simulation.send(command);
    const { round } = game;
    if (!verdict.ok && round) tellRefusal(round, { icon: 'cross', tone: 'warning', text: verdict.reason });
    return verdict;
  }

  return { actions, pictureOf, send, ask: game.simulation };
}
