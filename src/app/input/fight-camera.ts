// Pulls the camera back for a fight, gives way to the player, and brings it home afterwards.
import type { CameraControls } from '../../engine/drawing.ts';
import type { Hud } from '../../protocol/hud.ts';
import { compact } from '../../ui/state/compact.ts';
import { countEnemies, type GameUi } from '../../ui/state/game-ui.ts';
import { settings } from '../../ui/state/settings.ts';
import { overviewOf, type FramedFight, type Room } from './fight-overview.ts';

/** It pulls back at once, but closes in only when there has been room to for this long. */
const CLOSING_MS = 10_000;
/** The rem that the HUD takes at each side and at the top and bottom, and the least zoom to play at. */
const LAYOUTS = {
  roomy: { across: 15, down: 0, leastZoom: 0.25 },
  compact: { across: 4, down: 2.5, leastZoom: 0.375 },
};

export class FightCamera {
  private readonly motionPreference = matchMedia('(prefers-reduced-motion: reduce)');
  private ui: GameUi | undefined;
  /** What it last framed by. */
  private hud: Hud | undefined;
  private room: { width: number; height: number; rem: number } | undefined;
  /** The zoom to go back to. There is one from when it takes the camera until the fight is over. */
  private zoomBefore: number | undefined;
  /** Whether it has set an overview, which the player has not yet been seen to end. */
  private isFraming = false;
  /** Whether the player has zoomed in this fight. */
  private isOverruled = false;
  private neededAt = 0;

  constructor(private readonly camera: CameraControls) {
    settings.fightCamera.subscribe(() => (this.hud = undefined));
    // The body's padding is in rem, so its content box changes with the text's size as well as with the window's.
    new ResizeObserver(() => (this.room = this.hud = undefined)).observe(document.body);
  }

  /** Gives the camera back: to the fight if there is one, or else to following the player. */
  resume(ui: GameUi | undefined): void {
    this.update(ui);
    this.camera.following = true;
    this.isOverruled = false;
    this.hud = undefined;
    this.update(ui);
  }

  /** Call it before each frame is drawn. */
  update(ui: GameUi | undefined): void {
    const { camera } = this;
    if (!ui) return;
    if (ui !== this.ui) [this.ui, this.zoomBefore, this.isFraming, this.isOverruled] = [ui, undefined, false, false];
    if (this.isFraming && !camera.overview) [this.isFraming, this.isOverruled] = [false, true];
    const hud = ui.hud.peek();
    const fight = settings.fightCamera.peek() ? hud.fight : null;
    if (!fight && this.isOverruled) [this.isOverruled, this.zoomBefore] = [false, undefined];
    ui.cameraTaken.value = fight !== null && (this.isOverruled || !camera.following);
    if (hud === this.hud || this.isOverruled || !camera.following) return;

    this.hud = hud;
    const isCalm = settings.reducedMotion.peek() || this.motionPreference.matches;
    if (fight) {
      const seen = { walls: fight.walls, hut: hud.hut, enemies: countEnemies(hud), bosses: [] };
      const { player, bosses } = hud;
      this.frame(isCalm ? seen : { ...seen, player, bosses, press: fight.press }, hud.clock.paused, isCalm);
    } else if (this.zoomBefore !== undefined) {
      camera.endOverview(this.zoomBefore, hud.clock.paused || isCalm);
      [this.isFraming, this.zoomBefore] = [false, undefined];
    }
  }

  /** For those who prefer reduced motion it cuts and never glides, so it does not close in again. */
  private frame(fight: FramedFight, isPaused: boolean, isCalm: boolean): void {
    const { camera } = this;
    const room = this.clearRoom();
    const wanted = overviewOf(fight, room, camera.overview);
    const now = performance.now();
    if (!this.isFraming || wanted.zoom <= camera.zoom) this.neededAt = now;
    const holds = this.isFraming && (isCalm || (!isPaused && now - this.neededAt < CLOSING_MS));
    const overview = holds ? overviewOf(fight, room, camera.overview, true) : wanted;
    const isChange = !this.isFraming || overview.zoom !== camera.zoom;
    this.zoomBefore ??= camera.zoom;
    this.isFraming = true;
    camera.showOverview(overview, isPaused || (isCalm && isChange));
  }

  private clearRoom(): Room {
    // Kept until a resize, because asking makes the browser work out styles in mid-frame.
    this.room ??= {
      width: innerWidth,
      height: innerHeight,
      rem: parseFloat(getComputedStyle(document.documentElement).fontSize),
    };
    const { width, height, rem } = this.room;
    const { across, down, leastZoom } = LAYOUTS[compact.peek() ? 'compact' : 'roomy'];
    return { width: width - 2 * across * rem, height: height - 2 * down * rem, leastZoom };
  }
}
