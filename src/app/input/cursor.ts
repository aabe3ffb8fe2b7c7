// Where the tile cursor is, and how it and the camera keep each other in sight.
import { clamp, contains, grown, type Point } from '../../core/maths.ts';
import type { GameUi } from '../../ui/state/game-ui.ts';
import type { Spot } from '../../ui/state/interaction.ts';
import type { Queries } from '../../ui/state/services.ts';
import type { Game } from '../game.ts';
import { viewOf } from './camera.ts';
import { middleOfTile, spotOn } from './cursor-targets.ts';

/** The share of the window, from each edge, that the cursor pushes the camera to stay out of. The HUD is there. */
const MARGIN = { x: 0.3, y: 0.3 };
/** A framed fight is clear of the HUD already, and a pan would end the framing. */
const FRAMED_MARGIN = { x: 0.19, y: 0.01 };
/** A held key moves the cursor at least this many CSS pixels a step, however far out the view is zoomed. */
const STRIDE_PIXELS = 24;

export class TileCursor {
  private playerTile: Point | undefined;
  private isAsking = false;

  constructor(
    private readonly game: Game,
    private readonly ask: Queries,
  ) {}

  /** Where it is. One that is not out yet comes out at the player's feet. */
  spot(ui: GameUi): Spot {
    const { x, y } = this.game.focus;
    return (ui.cursor.value ??= middleOfTile({ x, y: y + 1 }));
  }

  onScreen(ui: GameUi): Point {
    const { x, y } = this.spot(ui);
    return this.game.stage.camera.toScreen(x, y);
  }

  step(ui: GameUi, way: Point, isHeld: boolean): void {
    const { cursor, mapTransform } = ui;
    const tiles = isHeld ? Math.ceil(STRIDE_PIXELS / mapTransform.value.tile) : 1;
    const { x, y } = this.spot(ui);
    cursor.value = middleOfTile({ x: x + way.x * tiles, y: y + way.y * tiles });
    this.reveal(ui);
  }

  /** Pans just far enough to bring it clear of the HUD. */
  reveal(ui: GameUi): void {
    const { x, y } = this.onScreen(ui);
    const { camera } = this.game.stage;
    const margin = camera.overview ? FRAMED_MARGIN : MARGIN;
    const excess = (at: number, size: number, share: number): number =>
      at - clamp(at, size * share, size * (1 - share));
    camera.pan(excess(x, innerWidth, margin.x), excess(y, innerHeight, margin.y));
  }

  /** Each frame it keeps up with its creature, or else with a player who walks by the keys, and stays on screen. */
  update(ui: GameUi, isWalking: boolean): void {
    const { cursor, pointer } = ui;
    const [from, to] = [this.playerTile, (this.playerTile = middleOfTile(this.game.focus))];
    let spot = this.spot(ui);
    if (spot.on?.moves) void this.track(ui, spot.on.id);
    else if (isWalking && from && (from.x !== to.x || from.y !== to.y)) {
      spot = middleOfTile({ x: spot.x + to.x - from.x, y: spot.y + to.y - from.y });
    }
    const view = viewOf(this.game.stage.camera);
    if (!contains(view, spot.x, spot.y)) {
      const { x, y, width, height } = grown(view, -0.5);
      spot = middleOfTile({ x: clamp(spot.x, x, x + width), y: clamp(spot.y, y, y + height) });
    }
    cursor.value = spot;
    const screen = this.onScreen(ui);
    if (screen.x !== pointer.value?.x || screen.y !== pointer.value.y) pointer.value = screen;
  }

  /** It stays where a creature fell, which is where the spells that use bodies are wanted. */
  private async track(ui: GameUi, id: number): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    const creature = await this.ask.inspect(id);
    this.isAsking = false;
    const { cursor } = ui;
    const was = cursor.value;
    if (was?.on?.id !== id) return;
    const now = creature ? spotOn(creature) : { x: was.x, y: was.y };
    if (!creature || now.x !== was.x || now.y !== was.y) cursor.value = now;
  }
}
