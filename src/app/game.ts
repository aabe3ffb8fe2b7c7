import { proxy, type Remote } from 'comlink';
import type { Point } from '../core/maths.ts';
import { framesOf } from '../protocol/frame-exchange.ts';
import { HEADER } from '../protocol/frame.ts';
import type { Hud, HudUpdate, Speed } from '../protocol/hud.ts';
import type { Setup } from '../protocol/setup.ts';
import type { Simulation } from '../protocol/simulation.ts';
import { hear } from '../ui/news.ts';
import { createRound, type PageState, type Round } from '../ui/state.ts';
import type { Address } from './address.ts';
import type { Stage } from './stage-types.ts';

interface GameParts {
  simulation: Remote<Simulation>;
  stage: Stage;
  state: PageState;
  address: Address;
  onFailure: (error: unknown) => void;
}

/** Starts worlds and runs their clock, keeping the simulation, the stage and the page's state in step. */
export class Game {
  readonly simulation: Remote<Simulation>;
  readonly stage: Stage;
  /** Resolves when the latest world to be asked for is on screen. */
  started: Promise<void> = Promise.resolve();
  private readonly parts: GameParts;
  /** Whether the pause is the menu's own, and so the menu's to end. */
  private pausedByMenu = false;
  private headers: Float64Array[] = [];

  constructor(parts: GameParts) {
    this.parts = parts;
    this.simulation = parts.simulation;
    this.stage = parts.stage;
  }

  /** The round on screen. There is none on the title screen. */
  get round(): Round | undefined {
    const { screen, round } = this.parts.state;
    return screen.value === 'game' ? round.value : undefined;
  }

  /** Where the player stands in the newest frame. The HUD's ten updates a second would trail behind a spell's ring. */
  get focus(): Point {
    const newest = this.headers.reduce((a, b) => (a[HEADER.serial] > b[HEADER.serial] ? a : b));
    return { x: newest[HEADER.focusX], y: newest[HEADER.focusY] };
  }

  /** Draws a paused world behind the title screen, so that the code and the shaders are hot when play starts. */
  warmUp(): Promise<void> {
    return this.inTurn(() => this.start(this.parts.address.setup));
  }

  play(setup: Partial<Setup>): Promise<void> {
    const { address, state } = this.parts;
    return this.inTurn(async () => {
      await this.start({ ...address.setup, ...setup });
      state.screen.value = 'game';
      if (!address.paused) await this.setPaused(false);
    });
  }

  leave(): Promise<void> {
    this.parts.state.screen.value = 'title';
    return this.setPaused(true);
  }

  /** Resolves when the screen shows the world as it is now. */
  async shown(): Promise<void> {
    await this.stage.drawn(await this.simulation.frameSerial());
  }

  setPaused(paused: boolean): Promise<void> {
    this.pausedByMenu = false;
    this.expectClock({ paused });
    return paused ? this.simulation.pause() : this.simulation.resume();
  }

  setSpeed(speed: Speed): Promise<void> {
    this.expectClock({ speed });
    return this.simulation.setSpeed(speed);
  }

  /** The menu pauses a running game. Closing it resumes only if nobody else has set the pause since. */
  toggleMenu(): void {
    const { round } = this;
    if (!round) return;
    round.menuOpen.value = !round.menuOpen.value;
    if (round.menuOpen.value && !round.hud.value.clock.paused) {
      void this.setPaused(true);
      this.pausedByMenu = true;
    } else if (!round.menuOpen.value && this.pausedByMenu) {
      void this.setPaused(false);
    }
  }

  /** Shows a change before the worker confirms it, so that a second quick key press builds on the first. */
  private expectClock(change: Partial<Hud['clock']>): void {
    const hud = this.round?.hud;
    if (hud) hud.value = { ...hud.value, clock: { ...hud.value.clock, ...change } };
  }

  /** Starts run one at a time, so that a double click cannot leave the stage on one world and the HUD on another. */
  private inTurn(start: () => Promise<void>): Promise<void> {
    this.started = this.started.then(start);
    this.started.catch(this.parts.onFailure);
    return this.started;
  }

  private async start(setup: Setup): Promise<void> {
    const first = Promise.withResolvers<Round>();
    let round: Round | undefined;
    const onUpdate = (update: HudUpdate): void => {
      // The first update is the whole HUD.
      round ??= createRound(setup, update.changed as Hud);
      hear(round, update);
      first.resolve(round);
    };
    const { channel, view } = await this.simulation.start(setup, proxy(onUpdate));
    this.pausedByMenu = false;
    this.headers = framesOf(channel).map(({ header }) => header);
    this.stage.show(channel, view);
    this.parts.state.round.value = await first.promise;
    await this.shown();
  }
}
