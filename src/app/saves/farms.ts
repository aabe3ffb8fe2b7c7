import { modeOf } from '../../content/modes.ts';
import { DEFAULT_NECROMANCER } from '../../content/necromancers.ts';
import type { RefusalName } from '../../net/refusals.ts';
import type { Command } from '../../protocol/commands.ts';
import type { NextGame } from '../../protocol/room.ts';
import { whyTooLarge, type FileKind } from '../../protocol/saves.ts';
import type { Setup } from '../../protocol/setup.ts';
import { greet, LEAST_SECONDS_TOLD, MISSED_PLAY } from '../../ui/news/greeting.ts';
import { isReplay, type GameUi, type Greeting, type PageState } from '../../ui/state/game-ui.ts';
import { playerProfile } from '../../ui/state/player-profile.ts';
import type { DawnName, KeptSave } from '../../ui/state/saves.ts';
import { momentText } from '../../ui/text/format.ts';
import type { Game } from '../game.ts';
import { remembered, rememberFarm } from '../reload.ts';
import { Membership } from '../room/membership.ts';
import type { UrlOptions } from '../url-options.ts';
import { WorkerLost } from '../worker/connect.ts';
import { FarmDeleted, readFarm } from './database.ts';
import { openFirstSound } from './fallback.ts';
import { FarmWriter } from './farm-writer.ts';
import { lockFarm } from './locks.ts';
import { nextSetup } from './next-setup.ts';
import { journalOf, savesOf, type Occasion } from './retention.ts';
import type { Saver } from './saver.ts';
import { SharedFarm } from './shared-farm.ts';

interface ImportOptions {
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

/** Every way into and out of a farm. Each is queued, and saves the farm that it leaves. */
export class Farms {
  /** Why the page could not join the room that its address names. */
  whyNotJoined?: Error;
  private readonly game: Game;
  private readonly saver: Saver;
  private readonly state: PageState;
  private readonly address: UrlOptions;
  private readonly membership: Membership;
  private readonly shared: SharedFarm;
  /** The file of the replay on screen. */
  private replay?: Uint8Array;

  constructor(game: Game, saver: Saver, state: PageState, address: UrlOptions) {
    this.game = game;
    this.saver = saver;
    this.state = state;
    this.address = address;
    this.membership = new Membership(game, state.room);
    this.shared = new SharedFarm(game, saver, this.membership, state.saves);
    this.membership.onNextGame = (hasParted) => void game.enqueue(() => this.showNextGame(hasParted));
    this.membership.onEnded = (reason) => void game.enqueue(() => this.goOnAlone(reason));
  }

  /** Opens what the address asks for. A reload goes back to its room, or with a scenario to the farm that was in play. */
  openAddress(): Promise<void> {
    return this.game.enqueue(() => this.openFirst());
  }

  /** After a defeat or a victory, a host begins it for the whole room. */
  play(setup: Partial<Setup>): Promise<void> {
    if (this.shared.choosesForRoom) return this.beginForRoom({ setup: this.setupFor(setup) });
    return this.leaving(() => this.beginPlay(setup));
  }

  leave(): Promise<void> {
    return this.leaving(async () => {
      if (this.game.isShared) await this.shared.leave();
      this.membership.forget();
      await this.showTitle();
    });
  }

  /** Opens the farm in play to others. */
  invite(): Promise<void> {
    return this.game.enqueue(() => this.shared.invite());
  }

  /** Takes a code or a link. */
  join(invitation: string): Promise<void> {
    return this.leaving(async () => {
      if (this.game.isShared) await this.shared.leave();
      await this.enterRoom(invitation);
    });
  }

  /** Goes on alone with this browser's copy, or calls off an invitation or a join. */
  leaveRoom(): Promise<void> {
    this.membership.callOff();
    return this.game.enqueue(async () => {
      if (this.game.isShared) await this.shared.leave();
    });
  }

  /** Goes on with a stored farm, from the title screen, after the time that has passed since it was played. */
  continue(id: string): Promise<void> {
    return this.game.enqueue(async () => {
      if (this.game.ui) return;
      this.membership.forget();
      await this.openStored(id, 0);
    });
  }

  /** A host takes the room along, and anyone else leaves it. */
  async returnTo(dawn: DawnName): Promise<void> {
    if (this.shared.choosesForRoom) return this.beginForRoom({ file: await this.saver.writer!.dawnFile(dawn) });
    return this.game.enqueue(async () => {
      const { writer } = this.saver;
      if (!writer) return;
      const bytes = await writer.dawnFile(dawn);
      const { ui } = await this.saver.reopening(() =>
        this.game.open(bytes, { only: 'save', viewer: writer.copy?.you }),
      );
      this.membership.forget();
      writer.branchOff();
      // A sleep that went on past this dawn would take the day away again.
      if (ui.hud.value.sleep) await this.game.simulation.send({ type: 'WAKE' } satisfies Command);
      await this.welcome(ui, 'start');
    });
  }

  /** A save becomes a new farm, and a replay is played. Rejects with the reason, and changes nothing, if it is bad. */
  async import(bytes: Uint8Array, { only, name, scripted }: ImportOptions): Promise<void> {
    if (!(bytes instanceof Uint8Array)) throw new TypeError('A file must be given as a Uint8Array.');
    const tooLarge = whyTooLarge(bytes.length);
    if (tooLarge) throw new RangeError(tooLarge);
    return this.leaving(async (wasRunning) => {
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
    }, scripted);
  }

  /**
   * Gives a new worker what the last one had, as nearly as can be, and leaves it paused. If the last had only just been
   * given that, what it played since may be what broke it, so the game goes back to before that.
   */
  recover(again: boolean): Promise<void> {
    return this.game.enqueue(async () => {
      const { room } = this.membership;
      if (room && (await this.whyNotEntered(room.code, true)) === undefined) return;
      const lastTicket = room && this.membership.takeLastTicket();
      if (this.state.screen.value === 'title') return this.saver.replacing(() => this.warmUp());
      // A page that has shown no world yet has lost nothing.
      const lost = this.state.ui.value;
      if (!lost) return this.openFirst();
      const { writer } = this.saver;
      // Nor has one whose stored farm had only just opened.
      if (writer && (await writer.stored()) && !writer.latest) {
        await this.saver.replacing(() => Promise.resolve());
        return this.openStored(writer.id, LEAST_SECONDS_TOLD * 1000);
      }
      const { ui, outcome } = await this.rebuild(lost.setup, again);
      greet(ui, { warning: `The simulation stopped unexpectedly. ${outcome}` });
      await this.enter(false);
      await this.reopenRoom(lastTicket);
    });
  }

  private async openFirst(): Promise<void> {
    const { join, skipsTitle } = this.address;
    const { farm, room } = remembered();
    const invitation = room?.code ?? join;
    if (invitation === undefined) return skipsTitle ? this.openScenario(farm) : this.warmUp();
    this.state.screen.value = 'game';
    const hasCopy = room !== undefined && farm !== undefined;
    const cause = await this.whyNotEntered(invitation, hasCopy);
    if (!cause) return;
    if (join !== undefined) this.whyNotJoined = cause;
    if (hasCopy) {
      const lastTicket = this.membership.takeLastTicket();
      this.membership.forget();
      await this.openScenario(farm);
      if (await this.reopenRoom(lastTicket)) this.whyNotJoined = undefined;
      return;
    }
    this.state.screen.value = 'title';
    await this.warmUp();
  }

  /** The clock is the room's, so nothing waits for the player, nor for a picture that a hidden tab would never draw. */
  private async enterRoom(invitation: string, hasCopy = false): Promise<void> {
    const ui = await this.shared.join(invitation, hasCopy);
    this.replay = undefined;
    const { necromancer } = this.address.setup;
    // To say nothing leaves the choice open.
    if (ui.hud.value.run.mayChoose && necromancer !== DEFAULT_NECROMANCER)
      void this.game.simulation.send({ type: 'CHOOSE_NECROMANCER', necromancer });
    if (ui.hud.value.boons.offered.length > 0) ui.announcement.value = 'boon';
    this.resumeGuide();
    this.state.screen.value = 'game';
  }

  /** So that a link which has been sent still works. If it fails, the player is told why and can invite again. */
  private async reopenRoom(lastTicket: string | undefined): Promise<boolean> {
    if (lastTicket === undefined || !this.game.ui) return false;
    return this.shared.invite(lastTicket).then(
      () => true,
      (error: Error) => (error instanceof WorkerLost ? Promise.reject(error) : false),
    );
  }

  private whyNotEntered(invitation: string, hasCopy: boolean): Promise<Error | undefined> {
    return this.enterRoom(invitation, hasCopy).then(
      () => undefined,
      (error: Error) => (error instanceof WorkerLost ? Promise.reject(error) : error),
    );
  }

  /** This page is shown the game as the others are, when the room tells of it. */
  private async beginForRoom(next: NextGame): Promise<void> {
    await this.saver.autosave();
    await this.game.attempt(this.game.simulation.beginNextGame(next));
  }

  private async showNextGame(hasParted: boolean): Promise<void> {
    const ui = await this.shared.showNextGame(hasParted);
    if (ui.hud.value.boons.offered.length > 0) ui.announcement.value = 'boon';
    this.resumeGuide();
  }

  /** For a page that has been put out of its room. */
  private async goOnAlone(reason: RefusalName): Promise<void> {
    // It may have gone into another while this waited in the queue.
    if (this.game.isShared) return;
    // A reload mends a page that is out of date, and then goes back to the room.
    if (reason !== 'version') this.membership.forget();
    await this.saver.autosave();
    // The tab that has taken the seat goes on with the stored farm too, so this one lets go of it.
    if (reason === 'replaced') await this.showTitle();
  }

  private async showTitle(): Promise<void> {
    await this.saver.replacing(() => this.game.setPaused(true));
    this.replay = undefined;
    this.state.screen.value = 'title';
  }

  private async openScenario(id: string | undefined): Promise<void> {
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
  private async warmUp(): Promise<void> {
    await this.game.start(this.address.setup);
    await this.game.shown();
  }

  /**
   * Makes a change that takes the farm in play off the screen, once that is saved. A farm that storage would not take has
   * no other copy, so then the player is asked, and a script is refused.
   */
  private async leaving(change: (wasRunning: boolean) => Promise<void>, scripted = false): Promise<void> {
    const { game, saver } = this;
    let wasRunning = false;
    let cause: string | undefined;
    async function stay(): Promise<void> {
      if (wasRunning && !game.isShared) await game.setPaused(false);
    }
    function orStay(work: () => Promise<void>): Promise<void> {
      return game.enqueue(() => work().catch((error: unknown) => stay().then(() => Promise.reject(error))));
    }

    await orStay(async () => {
      wasRunning = game.ui?.hud.value.clock.paused === false;
      if (wasRunning && !game.isShared) await game.setPaused(true);
      cause = await saver.saveToLeave();
      if (cause === undefined) return change(wasRunning);
      if (scripted) throw new Error(`${cause} Pause, and take it with exportSave, before you replace it.`);
    });
    // The queue is free while the player thinks, so the console still answers.
    if (cause !== undefined) await ((await this.askToLeave(cause)) ? orStay(() => change(wasRunning)) : stay());
  }

  private askToLeave(cause: string): Promise<boolean> {
    const { leaving } = this.state.saves;
    leaving.value?.answer(false);
    return new Promise((resolve) => {
      leaving.value = {
        cause,
        answer(leave) {
          leaving.value = undefined;
          resolve(leave);
        },
      };
    });
  }

  private setupFor(asked: Partial<Setup>): Setup {
    const { ui } = this.game;
    const last = ui && { setup: ui.setup, necromancer: ui.hud.peek().run.necromancer };
    return nextSetup(asked, { address: this.address.setup, profile: playerProfile.peek(), now: Date.now(), last });
  }

  /** It keeps the last game's guide too, if that still runs. One who has survived a moon needs none. */
  private async beginPlay(setup: Partial<Setup>): Promise<void> {
    const isNewcomer = !playerProfile.peek().feats.moons;
    const guided = this.game.ui?.guided.value ?? (this.state.screen.value === 'title' && isNewcomer);
    await this.begin(this.setupFor(setup), guided);
    await this.enter(!this.address.paused);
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

  /** Time away counts only from `leastMs`. */
  private async openStored(id: string, leastMs: number): Promise<void> {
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

  private async rebuild(setup: Setup, again: boolean): Promise<{ ui: GameUi; outcome: string }> {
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

  /** A save can be made with a key down, and its release will never come. */
  private async standStill(): Promise<void> {
    await this.game.simulation.send({ type: 'MOVE', dx: 0, dy: 0 } satisfies Command);
  }

  /** Hands a loaded farm to the player. It runs at once only if there is nothing to read and nothing to fight. */
  private async welcome(ui: GameUi, occasion: Occasion, news: Greeting = {}): Promise<void> {
    await this.standStill();
    await this.saver.autosave(occasion);
    const mustWait = greet(ui, news);
    await this.enter(!mustWait && !this.address.paused);
  }

  /** Runs the guide if the farm has one, and saves its end. */
  private resumeGuide(): void {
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

  private async enter(running: boolean): Promise<void> {
    this.resumeGuide();
    await this.game.shown();
    this.state.screen.value = 'game';
    if (running) await this.game.setPaused(false);
  }
}
