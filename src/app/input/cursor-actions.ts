// The tile cursor's actions, which work the pointer as a mouse would.
import type { Point } from '../../core/maths.ts';
import type { CursorControls } from '../../ui/input/action.ts';
import { isArmed } from '../../ui/input/combat.ts';
import { device } from '../../ui/input/device.ts';
import type { GameUi } from '../../ui/state/game-ui.ts';
import type { Spot } from '../../ui/state/interaction.ts';
import { toast } from '../../ui/state/notices.ts';
import { viewOf } from './camera.ts';
import type { InputContext } from './context.ts';
import { foesIn, spotAfter, spotOn, thingsIn } from './cursor-targets.ts';
import { TileCursor } from './cursor.ts';
import { focusedControl, focusNextRegion } from './focus.ts';
import { WorldPointer } from './world-pointer.ts';

export class CursorActions implements CursorControls {
  readonly cursor: TileCursor;
  /** A press may still be waiting its turn when its key is lost. */
  private isKeyDown = false;
  /** Whether the last key was a jump, so that the next goes on round the ring. */
  private isCycling = false;
  /** Each key waits for the worker's answer to a jump before it, so that quick fingers act on the right thing. */
  private backlog: Promise<void> = Promise.resolve();

  constructor(
    private readonly context: InputContext,
    private readonly pointer: WorldPointer,
  ) {
    this.cursor = new TileCursor(context.game, context.services.ask);
  }

  step(ui: GameUi, way: Point, isHeld: boolean): void {
    this.inTurn(() => {
      this.cursor.step(ui, way, isHeld);
      this.pointer.drag(this.cursor.onScreen(ui));
    });
  }

  /** It ends an anchored drag instead, if there is one. */
  press(ui: GameUi): void {
    this.isKeyDown = true;
    this.inTurn(() => {
      if (ui.anchor.value) this.liftNow(ui);
      else this.pointer.press(ui, this.cursor.onScreen(ui), this.isKeyDown);
    });
  }

  lift(ui: GameUi): void {
    this.inTurn(() => this.liftNow(ui));
  }

  anchor(ui: GameUi, kind: 'drag' | 'box'): void {
    this.inTurn(() => {
      if (ui.anchor.value) return this.liftNow(ui);
      const at = this.cursor.onScreen(ui);
      if (kind === 'box') this.pointer.select(ui, at);
      if (kind === 'box' || this.pointer.press(ui, at, false)) ui.anchor.value = this.cursor.spot(ui);
    });
  }

  /** In build mode a building's menu comes with a click. */
  options(ui: GameUi): void {
    this.inTurn(() => {
      const { anchor, building, blueprint } = ui;
      const at = this.cursor.onScreen(ui);
      anchor.value = undefined;
      if (!building.value || blueprint.value || isArmed(ui)) return this.pointer.options(ui, at);
      this.pointer.press(ui, at);
      this.pointer.lift(at);
    });
  }

  /** While the guide marks something, the ring starts from that. */
  nextThing(ui: GameUi, turn: 1 | -1): void {
    const { ask } = this.context.services;
    const { focus, stage } = this.context.game;
    this.jump(ui, 'There is nothing to work on in view.', async (isCycling) => {
      const mark = isCycling ? undefined : ui.landmark.value;
      const marked = mark && (await ask.pointAt(mark.x, mark.y));
      if (marked) return spotOn(marked);
      return spotAfter(await thingsIn(ask, viewOf(stage.camera), focus), this.cursor.spot(ui), turn);
    });
    this.backlog = this.backlog.then(() => this.cursor.reveal(ui));
  }

  nextFoe(ui: GameUi): void {
    const { game, services } = this.context;
    this.jump(ui, 'No enemy or predator is in view.', async (isCycling) => {
      const foes = await foesIn(services.ask, viewOf(game.stage.camera), game.focus);
      return isCycling ? spotAfter(foes, this.cursor.spot(ui), 1) : foes.at(0);
    });
  }

  recentre(ui: GameUi): void {
    ui.cursor.value = undefined;
    this.context.game.fightCamera.resume(ui);
  }

  afterJumps(act: () => void): void {
    if (device.value === 'keys') this.inTurn(act);
    else act();
  }

  nextRegion(): void {
    focusNextRegion(this.context.container);
  }

  backOut(ui: GameUi): boolean {
    const { container } = this.context;
    const isOnHud = device.value === 'keys' && focusedControl(container)?.matches(':not(dialog *, [role=dialog] *)');
    if (isOnHud) container.focus();
    else if (ui.anchor.value) this.abandon();
    else return false;
    return true;
  }

  abandon(): void {
    const { ui } = this.context.game;
    this.isKeyDown = false;
    this.pointer.abandon();
    if (ui) ui.anchor.value = undefined;
  }

  private jump(ui: GameUi, otherwise: string, find: (isCycling: boolean) => Promise<Spot | undefined>): void {
    this.backlog = this.backlog
      .then(async () => {
        const spot = await find(this.isCycling);
        this.isCycling = true;
        if (!spot) return toast(ui, { icon: 'help', tone: 'plain', text: otherwise, topic: 'refusal' });
        if (device.value !== 'keys') return;
        ui.cursor.value = spot;
        this.pointer.drag(this.cursor.onScreen(ui));
      })
      .catch(reportError);
  }

  private liftNow(ui: GameUi): void {
    ui.anchor.value = undefined;
    this.pointer.lift(this.cursor.onScreen(ui));
  }

  private inTurn(act: () => unknown): void {
    this.backlog = this.backlog
      .then(() => {
        this.isCycling = false;
        act();
      })
      .catch(reportError);
  }
}
