// Where a gamepad puts the tile cursor: free on the farm, and about the player in a fight.
import { along, grown, type Point } from '../../../core/maths.ts';
import type { GameUi } from '../../../ui/state/game-ui.ts';
import type { InputContext } from '../context.ts';
import type { CursorActions } from '../cursor-actions.ts';
import { foesIn, middleOfTile } from '../cursor-targets.ts';
import { STILL, tiltOf } from './reader.ts';

const CURSOR_PIXELS_PER_SECOND = 800;
/** How far from the player the least and the fullest tilt aim. */
const AIM_TILES = { near: 1.5, far: 7 };
/** An aim holds this long after the stick is let go, for the thumb to reach a spell's button. */
const AIM_HOLDS_MS = 1200;
const LOCK_EVERY_MS = 300;
/** It looks near first, since a wide look into a horde has thousands to sort. */
const LOCK_TILES = [3, 10];

export class PadAim {
  /** The part of a tile that the stick has moved the free cursor beyond its last step. */
  private carry: Point | undefined;
  /** The stick's aim, in tiles from the player. */
  private offset: Point | undefined;
  /** When the cursor may next turn on the nearest foe. */
  private locksAt = 0;

  constructor(
    private readonly context: InputContext,
    private readonly cursor: CursorActions,
  ) {}

  /** The player has put the cursor somewhere by a button, and it stays until they walk, aim or strike. */
  stay(): void {
    [this.offset, this.locksAt] = [undefined, Infinity];
  }

  resume(): void {
    if (this.locksAt === Infinity) this.locksAt = 0;
  }

  update(ui: GameUi, stick: Point, heading: Point, isDragging: boolean, seconds: number): void {
    const { cursor, held, selection, anchor, blueprint } = ui;
    const { focus } = this.context.game;
    const isPlacing = selection.value.length > 0 || !!anchor.value || !!blueprint.value;
    const isFighting = held.value === 'spear' && !isPlacing;
    const now = performance.now();
    if (heading !== STILL) this.resume();

    if (!isFighting) this.glide(ui, stick, seconds);
    else if (stick !== STILL) {
      const tilt = tiltOf(stick);
      // A stick that springs back passes through every lesser tilt, so the aim draws in slowly.
      const least = this.offset ? tiltOf(this.offset) - 12 * seconds : 0;
      const tiles = Math.max(AIM_TILES.near + tilt * (AIM_TILES.far - AIM_TILES.near), least);
      this.offset = along(STILL, stick, tiles / tilt);
      this.locksAt = now + AIM_HOLDS_MS;
    } else if (now >= this.locksAt) {
      [this.offset, this.locksAt] = [undefined, now + LOCK_EVERY_MS];
      this.lockOn(ui).catch(reportError);
    }

    const isLeading = heading !== STILL && stick === STILL && !isPlacing && !(isFighting && cursor.value?.on);
    if (isFighting && this.offset) cursor.value = along(focus, this.offset, 1);
    else if (isLeading) {
      const [from, to] = [cursor.value, middleOfTile(along(focus, heading, 1))];
      if (from?.x === to.x && from.y === to.y) return;
      cursor.value = to;
      if (isDragging) this.cursor.step(ui, STILL, false);
    }
  }

  /** A nudge is one tile, and a lean goes on at a speed that grows with it. */
  private glide(ui: GameUi, stick: Point, seconds: number): void {
    this.offset = undefined;
    if (stick === STILL) return void (this.carry = undefined);
    const tiles = (CURSOR_PIXELS_PER_SECOND * tiltOf(stick) * seconds) / ui.mapTransform.value.tile;
    const first = 1 / Math.max(Math.abs(stick.x), Math.abs(stick.y));
    const { x, y } = this.carry ? along(this.carry, stick, tiles) : along(STILL, stick, first * 1.001);
    const step = { x: Math.trunc(x), y: Math.trunc(y) };
    this.carry = { x: x - step.x, y: y - step.y };
    if (step.x || step.y) this.cursor.step(ui, step, false);
  }

  private async lockOn(ui: GameUi): Promise<void> {
    const { game, services } = this.context;
    const { focus } = game;
    for (const tiles of LOCK_TILES) {
      const [foe] = await foesIn(services.ask, grown({ ...focus, width: 0, height: 0 }, tiles), focus);
      // The player may have aimed, or taken up the mouse, while the worker answered.
      if (this.offset || this.locksAt === Infinity || !ui.cursor.value) return;
      if (foe) return void (ui.cursor.value = foe);
    }
  }
}
