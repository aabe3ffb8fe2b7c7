import { proxy, type Remote } from 'comlink';
import type { Point } from '../core/maths.ts';
import type { Stage } from '../engine/drawing.ts';
import { framesOf, HEADER } from '../engine/formats.ts';
import type { Speed } from '../protocol/commands.ts';
import type { Hud, HudListener, HudUpdate } from '../protocol/hud.ts';
import type { RoomListener, Visitor } from '../protocol/room.ts';
import type { Absence } from '../protocol/saves.ts';
import type { Setup } from '../protocol/setup.ts';
import type { Opening, OpenOptions, Simulation } from '../protocol/simulation.ts';
import { applyUpdate } from '../ui/news/news.ts';
import { createGameUi, type GameUi, type PageState } from '../ui/state/game-ui.ts';
import { tellRefusal } from '../ui/state/refusals.ts';
import { FightCamera } from './input/fight-camera.ts';
import type { UrlOptions } from './url-options.ts';
import { WorkerLost } from './worker/connect.ts';
import type { WorkerSupervisor } from './worker/supervisor.ts';

interface GameParts {
  supervisor: WorkerSupervisor;
  stage: Stage;
  state: PageState;
  address: UrlOptions;
}

export interface Opened {
  ui: GameUi;
  absence?: Absence;
  missedPlay?: boolean;
}

/** Starts worlds and runs their clock, keeping the simulation, the stage and the page's state in step. */
export class Game {
  readonly simulation: Remote<Simulation>;
  readonly stage: Stage;
  /** Resolves when the latest change of world to be asked for is over, whether or not it succeeded. */
  settled: Promise<void> = Promise.resolve();
  /** Each is called with every update from the world on screen, and the HUD as it was before. */
  readonly listeners: ((update: HudUpdate, before: Hud) => void)[] = [];
  readonly fightCamera: FightCamera;
  private readonly parts: GameParts;
  /** Whether the pause is the menu's own, and so the menu's to end. */
  private pausedByMenu = false;
  private headers: Float64Array[] = [];

  constructor(parts: GameParts) {
    this.parts = parts;
    this.simulation = parts.supervisor.simulation;
    this.stage = parts.stage;
    this.fightCamera = new FightCamera(parts.stage.camera);
  }

  /** The game on screen. There is none on the title screen. */
  get ui(): GameUi | undefined {
    const { screen, ui } = this.parts.state;
    return screen.value === 'game' ? ui.value : undefined;
  }

  /** Whether it is played in a room, where only a player's own wish may stop the clock. */
  get isShared(): boolean {
    return this.parts.state.room.current.peek() !== undefined;
  }

  /** Where the viewer stands in the newest frame. The HUD's ten updates a second would trail behind a spell's ring. */
  get focus(): Point {
    const newest = this.headers.reduce((a, b) => (a[HEADER.serial] > b[HEADER.serial] ? a : b));
    return { x: newest[HEADER.focusX], y: newest[HEADER.focusY] };
  }

  /** Worlds change one at a time, so that a double click cannot leave the stage on one and the HUD on another. */
  enqueue(change: () => Promise<void>): Promise<void> {
    const changing = this.settled.then(change);
    this.settled = changing.catch(() => {});
    return changing;
  }

  /** Replaces the world with a new one, paused. */
  async start(setup: Setup): Promise<GameUi> {
    return (await this.show((onUpdate) => this.simulation.start(setup, onUpdate))).ui;
  }

  /** Replaces the world with that of a file, paused. A bad file is rejected, and the world stays. */
  open(file: Uint8Array, options: OpenOptions): Promise<Opened> {
    const { workers } = this.parts.address.setup;
    return this.show((onUpdate) => this.simulation.open(file, { workers, ...options }, onUpdate));
  }

  /** Replaces the world with a room's. If it rejects, the world stays. */
  join(invitation: string, visitor: Visitor, onNews: RoomListener): Promise<GameUi> {
    const { workers } = this.parts.address.setup;
    return this.showShared((onUpdate) => this.simulation.join(invitation, { ...visitor, workers }, onNews, onUpdate));
  }

  /** Shows the game that has taken the place of the one on screen. */
  attach(): Promise<GameUi> {
    return this.showShared((onUpdate) => this.simulation.attach(onUpdate));
  }

  /** Waits for something that only the present worker can bring about. */
  whileAlive<Result>(work: Promise<Result>): Promise<Result> {
    return this.parts.supervisor.whileAlive(work);
  }

  /** For what a room may refuse. It shows the player why, and resolves with whether the work was done. */
  async attempt(work: Promise<unknown>): Promise<boolean> {
    try {
      await work;
      return true;
    } catch (error) {
      const { ui } = this;
      if (ui && !(error instanceof WorkerLost))
        tellRefusal(ui, { icon: 'cross', tone: 'warning', text: (error as Error).message });
      return false;
    }
  }

  /** Resolves when the screen shows the world as it is now. */
  async shown(): Promise<void> {
    await this.whileAlive(this.stage.drawn(await this.simulation.frameSerial()));
  }

  setPaused(paused: boolean): Promise<void> {
    this.pausedByMenu = false;
    const ticket = this.expectClock({ paused });
    return paused ? this.simulation.pause(ticket) : this.simulation.resume(ticket);
  }

  setSpeed(speed: Speed): Promise<void> {
    return this.simulation.setSpeed(speed, this.expectClock({ speed }));
  }

  /** The menu pauses a running game that is not shared. Closing it resumes only if nobody else has set the pause since. */
  toggleMenu(): void {
    const { ui } = this;
    if (!ui) return;
    ui.menuOpen.value = !ui.menuOpen.value;
    if (ui.menuOpen.value && !ui.hud.value.clock.paused && !this.isShared) {
      void this.setPaused(true);
      this.pausedByMenu = true;
    } else if (!ui.menuOpen.value && this.pausedByMenu) {
      void this.attempt(this.setPaused(false));
    }
  }

  /** Shows a change before the worker confirms it, so that a second quick key press builds on the first. */
  private expectClock(change: Partial<Hud['clock']>): number | undefined {
    const hud = this.ui?.hud;
    // A room's clock changes when its turn comes, and may refuse.
    if (!hud || this.isShared) return undefined;
    const ticket = hud.value.clock.ticket + 1;
    hud.value = { ...hud.value, clock: { ...hud.value.clock, ...change, ticket } };
    return ticket;
  }

  /** A room's world cannot say what this page's address chose, so its setup does. */
  private async showShared(replace: (onUpdate: HudListener) => Promise<Opening>): Promise<GameUi> {
    const { practice } = this.parts.address.setup;
    const { ui } = await this.show(async (onUpdate) => {
      const opening = await replace(onUpdate);
      return { ...opening, setup: { ...opening.setup, practice } };
    });
    return ui;
  }

  private async show(replace: (onUpdate: HudListener) => Promise<Opening>): Promise<Opened> {
    // The first update is the whole HUD. It travels apart from the opening, so either may come first.
    const first = Promise.withResolvers<Hud>();
    const early: HudUpdate[] = [];
    let listener = (update: HudUpdate): void => {
      early.push(update);
      first.resolve(update.changed as Hud);
    };
    const onUpdate: HudListener = (update) => {
      listener(update);
      return new Promise(requestAnimationFrame);
    };
    const { setup, absence, missedPlay, channel, view } = await replace(proxy(onUpdate));
    const ui = createGameUi(setup, await this.whileAlive(first.promise));
    for (const update of early) applyUpdate(ui, update);
    listener = (update) => {
      const before = ui.hud.value;
      // An answer to an earlier press must not undo a later one.
      if (update.changed.clock && update.changed.clock.ticket < before.clock.ticket) delete update.changed.clock;
      // A friend has ended the pause of the menu that they were invited from.
      if (before.clock.paused && update.changed.clock?.paused === false && this.isShared) this.pausedByMenu = false;
      applyUpdate(ui, update);
      if (ui !== this.ui) return;
      // At once, so that a script's step resolves with the camera where it will stay.
      this.fightCamera.update(ui);
      for (const each of this.listeners) each(update, before);
    };

    this.pausedByMenu = false;
    this.headers = framesOf(channel).map(({ header }) => header);
    this.stage.show(channel, view, (request) => void this.simulation.setView(request));
    this.parts.state.ui.value = ui;
    return { ui, absence, missedPlay };
  }
}
