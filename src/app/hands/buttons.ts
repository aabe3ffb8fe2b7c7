import type { Point } from '../../core/maths.ts';
import { isEnemy } from '../../ui/hands/intent.ts';
import { letGo } from '../../ui/hands/moves.ts';
import { handsOf } from '../../ui/hands/state.ts';
import type { Services } from '../../ui/services.ts';
import type { Round } from '../../ui/state.ts';
import type { Game } from '../game.ts';
import { beginHandling, beginPlacing } from './building.ts';
import type { Gesture, Reach } from './gesture.ts';
import { beginStroke } from './stroke.ts';

/** The mouse buttons on a farm. Points are in CSS pixels. */
export class Buttons {
  private readonly game: Game;
  private readonly services: Services;
  private gesture: Gesture | undefined;
  /** Each event waits for the worker's answers about the one before, so a quick click keeps its order. */
  private backlog: Promise<void> = Promise.resolve();
  private pinnedCamera = false;

  constructor(game: Game, services: Services) {
    this.game = game;
    this.services = services;
  }

  /** `attack` is called instead of any gesture if the press is on an enemy. */
  press(round: Round, screen: Point, attack: () => void): void {
    const { camera } = this.game.stage;
    const at = this.onMap(screen);
    // The first chore sets the player walking, and a camera that followed would slide the map from under a drag.
    this.pinnedCamera ||= camera.following;
    camera.following = false;
    this.inTurn(async () => {
      this.gesture = await this.begin(round, at, attack);
    });
  }

  drag(screen: Point): void {
    const at = this.onMap(screen);
    this.inTurn(() => this.gesture?.drag?.(at));
  }

  lift(screen: Point): void {
    const at = this.onMap(screen);
    this.end((gesture) => gesture.lift(at, screen));
  }

  abandon(): void {
    this.end((gesture) => gesture.abandon?.());
  }

  /** Cancels in build mode, and otherwise opens the menu of what is there. */
  pressRight(round: Round, screen: Point): void {
    const at = this.onMap(screen);
    this.abandon();
    this.inTurn(async () => {
      if (round.building.value) return void letGo(round);
      const target = await this.services.ask.pointAt(at.x, at.y);
      handsOf(round).menu.value = target && { target, at: screen };
    });
  }

  private async begin(round: Round, at: Point, attack: () => void): Promise<Gesture | undefined> {
    const { menu, blueprint } = handsOf(round);
    const { services } = this;
    const reach: Reach = { round, services, attempt: (command) => this.game.simulation.send(command) };
    const hadMenu = menu.value !== undefined;
    menu.value = undefined;
    const target = await services.ask.pointAt(at.x, at.y);
    if (isEnemy(target)) {
      this.freeCamera();
      attack();
      return undefined;
    }
    if (blueprint.value) return beginPlacing(reach, at, blueprint.value);
    if (round.building.value) return target?.what === 'building' ? beginHandling(reach, at, target) : undefined;
    // The click that dismisses a menu does nothing else.
    return hadMenu ? undefined : beginStroke(reach, at, target);
  }

  private end(finish: (gesture: Gesture) => Promise<void> | void): void {
    this.freeCamera();
    this.inTurn(async () => {
      if (this.gesture) await finish(this.gesture);
      this.gesture = undefined;
    });
  }

  private freeCamera(): void {
    if (this.pinnedCamera) this.game.stage.camera.following = true;
    this.pinnedCamera = false;
  }

  private onMap({ x, y }: Point): Point {
    return this.game.stage.camera.toWorld(x, y);
  }

  private inTurn(step: () => Promise<void> | void): void {
    this.backlog = this.backlog.then(step).catch(reportError);
  }
}
