import { DEFAULT_NECROMANCER } from '../../content/necromancers.ts';
import type { RefusalName } from '../../net/refusals.ts';
import type { Command } from '../../protocol/commands.ts';
import type { NextGame } from '../../protocol/room.ts';
import { whyTooLarge } from '../../protocol/saves.ts';
import type { Setup } from '../../protocol/setup.ts';
import { greet, LEAST_SECONDS_TOLD } from '../../ui/news/greeting.ts';
import type { PageState } from '../../ui/state/game-ui.ts';
import type { DawnName } from '../../ui/state/saves.ts';
import type { Game } from '../game.ts';
import { remembered } from '../reload.ts';
import { Membership } from '../room/membership.ts';
import type { UrlOptions } from '../url-options.ts';
import { WorkerLost } from '../worker/connect.ts';
import { FarmOpener, type ImportOptions } from './farm-opener.ts';
import { leaveSaved } from './leaving.ts';
import type { Saver } from './saver.ts';
import { SharedFarm } from './shared-farm.ts';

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
  private readonly opener: FarmOpener;

  constructor(game: Game, saver: Saver, state: PageState, address: UrlOptions) {
    this.game = game;
    this.saver = saver;
    this.state = state;
    this.address = address;
    this.membership = new Membership(game, state.room);
    this.shared = new SharedFarm(game, saver, this.membership, state.saves);
    this.opener = new FarmOpener(game, saver, state, address, this.membership);
    this.membership.onNextGame = (hasParted) => void game.enqueue(() => this.showNextGame(hasParted));
    this.membership.onEnded = (reason) => void game.enqueue(() => this.goOnAlone(reason));
  }

  /** Opens what the address asks for. A reload goes back to its room, or with a scenario to the farm that was in play. */
  openAddress(): Promise<void> {
    return this.game.enqueue(() => this.openFirst());
  }

  /** After a defeat or a victory, a host begins it for the whole room. */
  play(setup: Partial<Setup>): Promise<void> {
    if (this.shared.choosesForRoom) return this.beginForRoom({ setup: this.opener.setupFor(setup) });
    return this.leaving(() => this.opener.beginPlay(setup));
  }

  leave(): Promise<void> {
    return this.leaving(async () => {
      if (this.game.isShared) await this.shared.leave();
      this.membership.forget();
      await this.opener.showTitle();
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
      await this.opener.openStored(id, 0);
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
      await this.opener.welcome(ui, 'start');
    });
  }

  /** A save becomes a new farm, and a replay is played. Rejects with the reason, and changes nothing, if it is bad. */
  async import(bytes: Uint8Array, options: ImportOptions): Promise<void> {
    if (!(bytes instanceof Uint8Array)) throw new TypeError('A file must be given as a Uint8Array.');
    const tooLarge = whyTooLarge(bytes.length);
    if (tooLarge) throw new RangeError(tooLarge);
    return this.leaving((wasRunning) => this.opener.openFile(bytes, options, wasRunning), options.scripted);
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
      if (this.state.screen.value === 'title') return this.saver.replacing(() => this.opener.warmUp());
      // A page that has shown no world yet has lost nothing.
      const lost = this.state.ui.value;
      if (!lost) return this.openFirst();
      const { writer } = this.saver;
      // Nor has one whose stored farm had only just opened.
      if (writer && (await writer.stored()) && !writer.latest) {
        await this.saver.replacing(() => Promise.resolve());
        return this.opener.openStored(writer.id, LEAST_SECONDS_TOLD * 1000);
      }
      const { ui, outcome } = await this.opener.rebuild(lost.setup, again);
      greet(ui, { warning: `The simulation stopped unexpectedly. ${outcome}` });
      await this.opener.enter(false);
      await this.reopenRoom(lastTicket);
    });
  }

  private async openFirst(): Promise<void> {
    const { join, skipsTitle } = this.address;
    const { farm, room } = remembered();
    const invitation = room?.code ?? join;
    if (invitation === undefined) return skipsTitle ? this.opener.openScenario(farm) : this.opener.warmUp();
    this.state.screen.value = 'game';
    const hasCopy = room !== undefined && farm !== undefined;
    const cause = await this.whyNotEntered(invitation, hasCopy);
    if (!cause) return;
    if (join !== undefined) this.whyNotJoined = cause;
    if (hasCopy) {
      const lastTicket = this.membership.takeLastTicket();
      this.membership.forget();
      await this.opener.openScenario(farm);
      if (await this.reopenRoom(lastTicket)) this.whyNotJoined = undefined;
      return;
    }
    this.state.screen.value = 'title';
    await this.opener.warmUp();
  }

  /** The clock is the room's, so nothing waits for the player, nor for a picture that a hidden tab would never draw. */
  private async enterRoom(invitation: string, hasCopy = false): Promise<void> {
    const ui = await this.shared.join(invitation, hasCopy);
    this.opener.replay = undefined;
    const { necromancer } = this.address.setup;
    // To say nothing leaves the choice open.
    if (ui.hud.value.run.mayChoose && necromancer !== DEFAULT_NECROMANCER)
      void this.game.simulation.send({ type: 'CHOOSE_NECROMANCER', necromancer });
    if (ui.hud.value.boons.offered.length > 0) ui.announcement.value = 'boon';
    this.opener.resumeGuide();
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
    this.opener.resumeGuide();
  }

  /** For a page that has been put out of its room. */
  private async goOnAlone(reason: RefusalName): Promise<void> {
    // It may have gone into another while this waited in the queue.
    if (this.game.isShared) return;
    // A reload mends a page that is out of date, and then goes back to the room.
    if (reason !== 'version') this.membership.forget();
    await this.saver.autosave();
    // The tab that has taken the seat goes on with the stored farm too, so this one lets go of it.
    if (reason === 'replaced') await this.opener.showTitle();
  }

  private leaving(change: (wasRunning: boolean) => Promise<void>, scripted = false): Promise<void> {
    return leaveSaved(this.game, this.saver, this.state.saves, change, scripted);
  }
}
