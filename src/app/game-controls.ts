import type { Setup } from '../protocol/setup.ts';
import type { GameControls } from '../ui/state/services.ts';
import type { Game } from './game.ts';
import { oneAtATime } from './one-at-a-time.ts';
import type { Farms } from './saves/farms.ts';
import { StatsPanels } from './stats-panels.ts';

/** What the buttons do. Keys that do the same go through these too. `insist` takes what must not fail. */
export function createGameControls(
  game: Game,
  farms: Farms,
  stats: StatsPanels,
  insist: (work: Promise<void>) => void,
): GameControls {
  const play = oneAtATime<[Partial<Setup>]>(farms.play.bind(farms), () => 'any game');
  const leave = oneAtATime(farms.leave.bind(farms));
  return {
    play: (setup) => insist(play(setup)),
    leave: () => insist(leave()),
    togglePause: () => void game.attempt(game.setPaused(!game.ui?.hud.value.clock.paused)),
    setSpeed: (speed) => void game.attempt(game.setSpeed(speed)),
    toggleMenu: () => game.toggleMenu(),
    zoomBy: (steps) => game.stage.camera.zoomBy(steps),
    follow: () => game.fightCamera.resume(game.ui),
    skipReplay: () => void game.attempt(game.simulation.hurryReplay().then(() => game.setPaused(false))),
    toggleStats: () => stats.toggle(),
  };
}
