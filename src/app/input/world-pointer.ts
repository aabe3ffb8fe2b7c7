import { isOnBoss } from '../../content/boss-figures.ts';
import type { Point } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { Hud } from '../../protocol/hud.ts';
import { isEnemy, isTower } from '../../ui/hud/targets/intent.ts';
import type { ActionContext } from '../../ui/input/action.ts';
import { castSpell, disarm, isArmed, throwWalnut } from '../../ui/input/combat.ts';
import { ping } from '../../ui/input/party.ts';
import type { GameUi } from '../../ui/state/game-ui.ts';
import { isThrowing } from '../../ui/state/interaction.ts';
import { postSelection } from '../../ui/state/selection.ts';
import type { Services } from '../../ui/state/services.ts';
import { letGo } from '../../ui/state/tools.ts';
import type { Game } from '../game.ts';
import { viewOf } from './camera.ts';
import type { InputContext } from './context.ts';
import { foesIn } from './cursor-targets.ts';
import { beginHandling, beginPlacing } from './gestures/building.ts';
import type { Gesture } from './gestures/gesture.ts';
import { beginAdding, beginBox } from './gestures/selecting.ts';
import { beginStroke } from './gestures/stroke.ts';
import { isUnderfoot, targetAt } from './gestures/targets.ts';

/** A blow at a boss's head is meant for the boss, not for the ground behind it, unless its acolytes must fall first. */
function strikePoint({ bosses }: Hud, aim: Point): Point {
  const { x, y } = bosses.find((boss) => boss.acolytes.length === 0 && isOnBoss(boss, aim)) ?? aim;
  return { x, y };
}

/** What the mouse, a finger and the tile cursor all do on the world. Points are in CSS pixels. */
export class WorldPointer {
  private readonly game: Game;
  private readonly services: Services;
  private gesture: Gesture | undefined;
  /** Each event waits for the worker's answers about the one before, so a quick click keeps its order. */
  private backlog: Promise<void> = Promise.resolve();
  private pinnedCamera = false;
  private isHeld = false;
  /** Counts presses on a foe, so that a new one's rhythm ends the last's. */
  private strikes = 0;

  constructor({ game, services }: InputContext) {
    this.game = game;
    this.services = services;
  }

  /** Uses what is armed or in hand, and says whether that began something that can be dragged. */
  press(ui: GameUi, screen: Point, isHeld = true): boolean {
    const context = { ...this.services, ui };
    this.isHeld = isHeld;
    if (ui.pinging.value) ping(context);
    else if (ui.armed.value) castSpell(context, ui.armed.value);
    else if (isThrowing(ui)) throwWalnut(context);
    else if (ui.held.value === 'spear') void this.strike(ui);
    else {
      this.start(screen, (at) => this.begin(context, at));
      return true;
    }
    return false;
  }

  /** A press that selects, whatever is in hand. */
  select(ui: GameUi, screen: Point): void {
    ui.menu.value = undefined;
    this.start(screen, (at) => beginAdding({ ...this.services, ui }, at));
  }

  drag(screen: Point): void {
    const at = this.onMap(screen);
    this.inTurn(() => this.gesture?.drag?.(at));
  }

  lift(screen: Point): void {
    const at = this.onMap(screen);
    this.isHeld = false;
    this.end((gesture) => gesture.lift(at, screen));
  }

  abandon(): void {
    this.isHeld = false;
    this.end((gesture) => gesture.abandon?.());
  }

  /** Cancels what is armed or being built. Otherwise it sends the selection to open ground or an enemy, or opens a menu. */
  options(ui: GameUi, screen: Point): void {
    if (isArmed(ui)) return disarm(ui);
    const at = this.onMap(screen);
    this.end((gesture) => gesture.abandon?.());
    this.inTurn(async () => {
      if (ui.building.value) return void letGo(ui);
      const { farming, building } = ui.mode.value;
      const pointed = building ? await targetAt(this.services.ask, ui, at) : undefined;
      // Off a farm every click is a blow, so a tower's branches are reached from here.
      const target = farming || isTower(pointed) ? pointed : undefined;
      const sends = ui.selection.value.length > 0 && (!target || isUnderfoot(target) || isEnemy(target));
      ui.menu.value = target && !sends ? { target, at: screen } : undefined;
      if (sends) await postSelection(this.services, ui, at);
    });
  }

  private start(screen: Point, begin: (at: Point) => Promise<Gesture | undefined> | Gesture): void {
    const { camera } = this.game.stage;
    const at = this.onMap(screen);
    // The first chore sets the player walking, and a camera that followed would slide the map from under a drag.
    this.pinnedCamera ||= camera.following;
    camera.following = false;
    this.inTurn(async () => {
      this.gesture = await begin(at);
    });
  }

  /** Asks every tick while the press is held, so that the simulation's cooldown alone sets the rhythm. */
  private async strike({ cursor, anchor, menu, hud }: GameUi): Promise<void> {
    const { ask, attempt, player } = this.services;
    const wasOnFoe = cursor.value?.on?.moves;
    const serial = ++this.strikes;
    anchor.value = menu.value = undefined;
    do {
      // The tile cursor turns on the nearest foe when the one that it was on has fallen.
      if (wasOnFoe && !cursor.value?.on) {
        const [next] = await foesIn(ask, viewOf(this.game.stage.camera), player.position);
        if (next && this.isHeld) cursor.value = next;
      }
      const { aim } = player;
      const nextTick = new Promise((due) => setTimeout(due, 1000 / TICKS_PER_SECOND));
      // It is refused until each cooldown ends, which is not worth telling the player.
      if (aim) await attempt({ type: 'ATTACK', ...strikePoint(hud.peek(), aim) });
      await nextTick;
    } while (this.isHeld && serial === this.strikes);
  }

  private async begin(context: ActionContext, at: Point): Promise<Gesture | undefined> {
    const { ui } = context;
    const { menu, blueprint, held } = ui;
    const hadMenu = menu.value !== undefined;
    menu.value = undefined;
    const target = await targetAt(this.services.ask, ui, at);
    if (isEnemy(target)) {
      this.freeCamera();
      void this.strike(ui);
      return undefined;
    }
    if (blueprint.value) return beginPlacing(context, at, blueprint.value);
    if (ui.building.value) return target?.what === 'building' ? beginHandling(context, at, target) : undefined;
    // The click that dismisses a menu does nothing else.
    if (hadMenu) return undefined;
    const stroke = await beginStroke(context, at, target);
    const isWork = held.value || target?.what === 'node' || (target?.what === 'building' && target.plot);
    return isWork ? stroke : beginBox(context, at, [], stroke);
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
