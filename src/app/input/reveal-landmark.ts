// The compact HUD covers much of the map, so the camera brings the guide's mark out from under it.
import { clamp, contains, distance, grown, type Point } from '../../core/maths.ts';
import { compact } from '../../ui/state/compact.ts';
import type { GameUi } from '../../ui/state/game-ui.ts';
import type { Game } from '../game.ts';
import { viewOf } from './camera.ts';

/** The part of the window that no panel covers, as shares of it. */
const CLEAR = { left: 0.2, right: 0.75, top: 0.48, bottom: 0.72 };
/** A mark that is further out of view than this is left to its arrow. */
const NEAR_TILES = 4;
const GLIDE_PIXELS_PER_SECOND = 600;

/** Returns what to call each frame. It waits for the player to stand still, and gives way to any pan of theirs. */
export function watchLandmark(game: Game): (ui: GameUi, seconds: number) => void {
  const { camera } = game.stage;
  let stood: Point = { x: 0, y: 0 };
  let isLeading = false;
  let shown: Point | undefined;

  return (ui, seconds) => {
    const mark = compact.value && !ui.hud.value.calendar.bloodMoon ? ui.landmark.value : undefined;
    const isStill = distance(stood, game.focus) === 0;
    stood = { ...game.focus };
    if (isLeading && !mark) camera.following = true;
    if (camera.following) [isLeading, shown] = [false, undefined];
    if (!mark || !isStill || !(camera.following || isLeading) || (shown && distance(shown, mark) < 1)) return;
    if (!contains(grown(viewOf(camera), NEAR_TILES), mark.x, mark.y)) return;

    const { x, y } = camera.toScreen(mark.x, mark.y);
    const most = GLIDE_PIXELS_PER_SECOND * seconds;
    const across = Math.round(x - clamp(x, CLEAR.left * innerWidth, CLEAR.right * innerWidth));
    const down = Math.round(y - clamp(y, CLEAR.top * innerHeight, CLEAR.bottom * innerHeight));
    shown = Math.hypot(across, down) <= most ? mark : undefined;
    camera.pan(clamp(across, -most, most), clamp(down, -most, most));
    isLeading = !camera.following;
  };
}
