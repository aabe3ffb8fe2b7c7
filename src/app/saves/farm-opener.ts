import { modeOf } from '../../content/modes.ts';
import type { Command } from '../../protocol/commands.ts';
import type { FileKind } from '../../protocol/saves.ts';
import type { Setup } from '../../protocol/setup.ts';
import { greet, LEAST_SECONDS_TOLD, MISSED_PLAY } from '../../ui/news/greeting.ts';
import { isReplay, type GameUi, type Greeting, type PageState } from '../../ui/state/game-ui.ts';
import { playerProfile } from '../../ui/state/player-profile.ts';
import type { KeptSave } from '../../ui/state/saves.ts';
import { momentText } from '../../ui/text/format.ts';
import type { Game } from '../game.ts';
import { rememberFarm } from '../reload.ts';
import type { Membership } from '../room/membership.ts';
import type { UrlOptions } from '../url-options.ts';
import { WorkerLost } from '../worker/connect.ts';
import { FarmDeleted, readFarm } from './database.ts';
import { openFirstSound } from './fallback.ts';
import { FarmWriter } from './farm-writer.ts';
import { lockFarm } from './locks.ts';
import { nextSetup } from './next-setup.ts';
import { journalOf, savesOf, type Occasion } from './retention.ts';
import type { Saver } from './saver.ts';

export interface ImportOptions {
  only?: FileKind;
  name?: string;
  /** A script gets the world exactly as it was saved, and its clock running or paused as before. */
  scripted?: boolean;
}

/** The time by which a farm moves on before it is played again. */
function msAway({ savedAt, summary }: KeptSave, leastMs: number): number | undefined {
  const ms = Date.now() - savedAt;
  return modeOf(summary).timeAway && ms >= leastMs ? ms : undefined;
}

/** Puts a world on the screen, and hands it to the player. `Farms` queues it. */
export class FarmOpener {
  /** The file of the replay on screen. */
  replay?: Uint8Array;
  private readonly game: Game;
  private readonly saver: Saver;
  private readonly state: PageState;
  private readonly address: UrlOptions;
  private readonly membership: Membership;

  constructor(game: Game, saver: Saver, state: PageState, address: UrlOptions, membership: Membership) {
    this.game = game;
    this.saver = saver;
    this.state = state;
    this.address = address;
    this.membership = membership;
  }

  async showTitle(): Promise<void> {
    await this.saver.replacing(() => this.game.setPaused(true));
    this.replay = undefined;
    this.state.screen.value = 'title';
  }

  async openScenario(id: string | undefined): Promise<void> {
    if (id === undefined) return this.beginPlay(this.address.setup);
    try {
      await this.openStored(id, LEAST_SECONDS_TOLD * 1000);
    } catch (error) {
      if (error instanceof WorkerLost) throw error;
      if (error instanceof FarmDeleted && this.address.skipsTitle) return this.beginPlay(this.address.setup);
      this.state.screen.value = 'title';
      this.state.saves.complaint.value = { title: 'Cannot open the farm', text: (error as Error).message };
      await this.warmUp();
    }
  }

  /** Draws a paused world behind the title screen, so that the code and the shaders are hot when play starts. */
  async warmUp(): Promise<void> {
    await this.game.start(this.address.setup);
    await this.game.shown();
  }

  setupFor(asked: Partial<Setup>): Setup {
    const { ui } = this.game;
    const last = ui && { setup: ui.setup, necromancer: ui.hud.peek().run.necromancer };
    return nextSetup(asked, { address: this.address.setup, profile: playerProfile.peek(), now: Date.now(), last });
  }

  /** It keeps the last game's guide too, if that still runs. One who has survived a moon needs none. */
  async beginPlay(setup: Partial<Setup>): Promise<void> {
    const isNewcomer = !playerProfile.peek().feats.moons;
    const guided = this.game.ui?.guided.value ?? (this.state.screen.value === 'title' && isNewcomer);
    await this.begin(this.setupFor(setup), guided);
    await this.enter(!this.address.paused);
  }

  /** Time away counts only from `leastMs`. */
  async openStored(id: string, leastMs: number): Promise<void> {
    const { opening } = this.state.saves;
    const release = await lockFarm(id);
    opening.value = id;
    try {
      const farm = await readFarm(id);
      const { opened, warning } = await openFirstSound(savesOf(farm), (bytes, save) =>
        this.game.open(bytes, {
          only: 'save',
          journal: journalOf(save),
          awayMs: msAway(save, leastMs),
          viewer: farm.shared?.you,
        }),
      );
      this.saver.writer = new FarmWriter(this.state.saves, farm, Promise.resolve(release));
      await this.welcome(opened.ui, 'routine', {
        absence: opened.absence,
        warning: warning ?? (opened.missedPlay ? MISSED_PLAY : undefined),
      });
    } catch (error) {
      if (!this.saver.writer) await release();
      throw error;
    } finally {
      opening.value = undefined;
    }
  }

  async openFile(bytes: Uint8Array, { only, name, scripted }: ImportOptions, wasRunning: boolean): Promise<void> {
    const { ui } = await this.saver.replacing(() => this.game.open(bytes, { only }));
    this.membership.forget();
    this.replay = isReplay(ui) ? bytes.slice() : undefined;
    if (this.replay) {
      rememberFarm(undefined);
      return this.enter(scripted ? wasRunning : !this.address.paused);
    }
    // A file does not say whether its player had the guide, and one who does not want it can skip it.
    const guided = !scripted && modeOf(ui.setup).tutorial === true && ui.setup.week === 1;
    this.saver.writer = FarmWriter.ofNewFarm(this.state.saves, { name, guided });
    if (!scripted) return this.welcome(ui, 'start');
    await this.saver.autosave('start');
    return this.enter(wasRunning);
  }

  async rebuild(setup: Setup, again: boolean): Promise<{ ui: GameUi; outcome: string }> {
    if (this.replay) {
      const { ui } = await this.game.open(this.replay, { only: 'replay' });
      return { ui, outcome: 'The replay starts again.' };
    }
    const viewer = this.saver.writer?.copy?.you;
    const opened = await this.saver.recover(again, async (bytes, journal) => {
      const reopened = await this.game.open(bytes, { only: 'save', journal, viewer });
      await this.standStill();
      return reopened;
    });
    if (!opened) return { ui: await this.begin(setup), outcome: 'There was no save, so the game starts again.' };
    const from = `The game goes on from its last save: ${momentText(opened.ui.hud.value.calendar)}.`;
    return { ui: opened.ui, outcome: again || opened.missedPlay ? `${from} ${MISSED_PLAY}` : from };
  }

  /** Hands a loaded farm to the player. It runs at once only if there is nothing to read and nothing to fight. */
  async welcome(ui: GameUi, occasion: Occasion, news: Greeting = {}): Promise<void> {
    await this.standStill();
    await this.saver.autosave(occasion);
    const mustWait = greet(ui, news);
    await this.enter(!mustWait && !this.address.paused);
  }

  /** Runs the guide if the farm has one, and saves its end. */
  resumeGuide(): void {
    const { writer } = this.saver;
    const ui = this.state.ui.value;
    if (!ui || !writer?.guided) return;
    ui.guided.value = true;
    ui.guided.subscribe((guided) => {
      if (guided) return;
      writer.guided = false;
      void this.saver.autosave();
    });
  }

  async enter(running: boolean): Promise<void> {
    this.resumeGuide();
    await this.game.shown();
    this.state.screen.value = 'game';
    if (running) await this.game.setPaused(false);
  }

  private async begin(setup: Setup, guided = false): Promise<GameUi> {
    const ui = await this.saver.replacing(() => this.game.start(setup));
    this.membership.forget();
    this.replay = undefined;
    rememberFarm(undefined);
    const { autosaves, tutorial = false } = modeOf(setup);
    if (autosaves) this.saver.writer = FarmWriter.ofNewFarm(this.state.saves, { guided: guided && tutorial });
    await this.saver.autosave('start');
    return ui;
  }

  /** A save can be made with a key down, and its release will never come. */
  private async standStill(): Promise<void> {
    await this.game.simulation.send({ type: 'MOVE', dx: 0, dy: 0 } satisfies Command);
  }
}
