import type { Actions } from '../ui/services.ts';
import type { Game } from './game.ts';
import type { Orders } from './input/orders.ts';

/** What the buttons do. Keys that do the same go through these too. */
export function createActions(game: Game, orders: Orders): Actions {
  return {
    play: (setup) => void game.play(setup),
    leave: () => void game.leave(),
    togglePause: () => void game.setPaused(!game.round?.hud.value.clock.paused),
    setSpeed: (speed) => void game.setSpeed(speed),
    toggleMenu: () => game.toggleMenu(),
    zoomBy: (steps) => game.stage.camera.zoomBy(steps),
    follow: () => void (game.stage.camera.following = true),
    choose: (ability) => orders.choose(ability),
  };
}
