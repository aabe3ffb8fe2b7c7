import type { Command } from '../../protocol/commands.ts';
import { whyTooLarge, type FileKind } from '../../protocol/saves.ts';
import type { Setup } from '../../protocol/setup.ts';
import { momentText } from '../../ui/format.ts';
import { greet } from '../../ui/saves/greeting.ts';
import type { DawnName } from '../../ui/saves/state.ts';
import { isCampaign, isEndlessNight, isReplay, type Greeting, type PageState, type Round } from '../../ui/state.ts';
import type { Address } from '../address.ts';
import type { Game } from '../game.ts';
import { openFirstSound } from './fallback.ts';
import { Keeper } from './keeper.ts';
import { readFarm, readFile } from './library.ts';
import { lockFarm } from './locks.ts';
import { savesOf, type Occasion } from './retention.ts';

interface ImportOptions {
  only?: FileKind;
  name?: string;
  /** A script gets the world exactly as it was saved, and its clock running or paused as before. */
  scripted?: boolean;
}

/** Every way into and out of a farm. Each waits its turn, and saves the farm that it leaves. */
export class Farms {
  private readonly game: Game;
  private readonly state: PageState;
  private readonly address: Address;
  /** There is none for a replay, on the title screen, or for a scenario that nobody has asked to save. */
  private keeper?: Keeper;
  /** The file of the replay on screen. */
  private replay?: Uint8Array;

  constructor(game: Game, state: PageState, address: Address) {
    this.game = game;
    this.state = state;
    this.address = address;
  }

  /** The name of the farm in play. */
  get name(): string | undefined {
    return this.keeper?.name;
  }

  /** Whether a save is the newest of the farm in play. */
  isKeeping(bytes: Uint8Array): boolean {
    return this.keeper?.latest?.bytes === bytes;
  }

  /** Draws a paused world behind the title screen, so that the code and the shaders are hot when play starts. */
  warmUp(): Promise<void> {
    return this.game.inTurn(async () => {
      await this.game.start(this.address.setup);
      await this.game.shown();
    });
  }

  /** A game that follows straight on another keeps its difficulty and companion, and its guide if that still runs. */
  play(setup: Partial<Setup>): Promise<void> {
    return this.game.inTurn(async () => {
      const { round } = this.game;
      const { difficulty, companion } = (round ?? this.address).setup;
      const guided = round?.guided.value ?? this.state.screen.value === 'title';
      await this.begin({ ...this.address.setup, difficulty, companion, ...setup }, guided);
      await this.enter(!this.address.paused);
    });
  }

  leave(): Promise<void> {
    this.state.screen.value = 'title';
    return this.game.inTurn(() => {
      // A turn before this one may have shown its game since, and it is about to lose its keeper.
      this.state.screen.value = 'title';
      return this.replacing(() => this.game.setPaused(true));
    });
  }

  /** Goes on with a stored farm, from the title screen, after the time that has passed since it was saved. */
  continue(id: string): Promise<void> {
    return this.game.inTurn(async () => {
      // The second click of a double click would find the farm locked by this very tab.
      if (this.game.round) return;
      const release = await lockFarm(id);
      try {
        const farm = await readFarm(id);
        const saves = savesOf(farm);
        const { opened, save } = await this.replacing(() =>
          openFirstSound(saves, (bytes, { savedAt, summary }) =>
            // Endless Night has no farm to go on without its player.
            this.game.open(bytes, {
              only: 'save',
              awayMs: summary.scenario === 'endless' ? undefined : Date.now() - savedAt,
            }),
          ),
        );
        this.keeper = new Keeper(this.state.saves, farm, Promise.resolve(release));
        this.state.saves.inPlay.value = farm;
        const fellBack = `The newest save is damaged, so an earlier one was opened: ${momentText(save.summary)}.`;
        await this.welcome(opened.round, 'routine', {
          absence: opened.absence,
          warning: save === saves[0] ? undefined : fellBack,
        });
      } catch (error) {
        if (!this.keeper) await release();
        throw error;
      }
    });
  }

  returnTo(dawn: DawnName): Promise<void> {
    return this.game.inTurn(async () => {
      const save = (await this.keeper?.stored())?.[dawn];
      if (!save) throw new Error('This farm has no such dawn.');
      const bytes = await readFile(save.file);
      const { round } = await this.withoutSaving(() => this.game.open(bytes, { only: 'save' }));
      await this.welcome(round, 'start');
    });
  }

  /** A save becomes a new farm, and a replay is played. Rejects with the reason, and changes nothing, if it is bad. */
  import(bytes: Uint8Array, { only, name, scripted }: ImportOptions): Promise<void> {
    return this.game.inTurn(async () => {
      if (!(bytes instanceof Uint8Array)) throw new TypeError('A file must be given as a Uint8Array.');
      const tooLarge = whyTooLarge(bytes.length);
      if (tooLarge) throw new RangeError(tooLarge);
      if (!scripted) await this.saveOrRefuse();
      const wasRunning = this.game.round?.hud.value.clock.paused === false;
      const { round } = await this.replacing(() => this.game.open(bytes, { only }), scripted ? 'save' : 'saved');
      if (isReplay(round)) {
        this.replay = bytes.slice();
        return this.enter(scripted ? wasRunning : !this.address.paused);
      }
      this.keeper = Keeper.ofNewFarm(this.state.saves, { name });
      if (!scripted) return this.welcome(round, 'start');
      await this.autosave('start');
      return this.enter(wasRunning);
    });
  }

  /** Gives a new worker what the last one had, as nearly as can be, and leaves it paused. */
  recover(): Promise<void> {
    return this.game.inTurn(async () => {
      if (this.state.screen.value === 'title') {
        await this.keeper?.close();
        this.keeper = undefined;
        await this.game.start(this.address.setup);
        return this.game.shown();
      }
      // A page that has shown no world yet has lost nothing.
      const hadWorld = this.state.round.value !== undefined;
      const { round, outcome } = await this.rebuild();
      if (hadWorld) greet(round, { warning: `The simulation stopped unexpectedly. ${outcome}` });
      await this.enter(!hadWorld && !this.address.paused);
    });
  }

  /** Saves the farm in play, which from then on saves itself. Resolves when the save is on disk. */
  async save(): Promise<void> {
    const { round } = this.game;
    if (!round) throw new Error('No farm is being played.');
    if (isReplay(round)) throw new Error('A replay can only be watched.');
    this.keeper ??= Keeper.ofNewFarm(this.state.saves);
    return this.keeper.keep(this.game.simulation.save(), 'routine');
  }

  /** Never rejects: the keeper tells the player of a failed write, and a failed worker is replaced. */
  async autosave(occasion: Occasion): Promise<void> {
    await this.keeper?.keep(this.game.simulation.save(), occasion).catch((error: unknown) => console.warn(error));
  }

  /** A farm that storage would not take has no other copy, so nothing may push it off the screen unasked. */
  private async saveOrRefuse(): Promise<void> {
    await this.keeper?.keep(this.game.simulation.save(), 'routine').catch((cause: unknown) => {
      throw new Error('The farm in play could not be saved. Export it, and open the file from the title screen.', {
        cause,
      });
    });
  }

  private async begin(setup: Setup, guided = false): Promise<Round> {
    const round = await this.replacing(() => this.game.start(setup));
    if (isCampaign(round)) this.keeper = Keeper.ofNewFarm(this.state.saves, { guided });
    if (isEndlessNight(round)) this.keeper = Keeper.ofNewFarm(this.state.saves);
    await this.autosave('start');
    return round;
  }

  private async rebuild(): Promise<{ round: Round; outcome: string }> {
    if (this.replay) {
      const { round } = await this.game.open(this.replay, { only: 'replay' });
      return { round, outcome: 'The replay starts again.' };
    }
    await this.keeper?.stored();
    const latest = this.keeper?.latest;
    if (!latest) {
      const round = await this.begin(this.state.round.value?.setup ?? this.address.setup);
      return { round, outcome: 'There was no save, so the game starts again.' };
    }
    const { round } = await this.game.open(latest.bytes, { only: 'save' });
    await this.standStill();
    return { round, outcome: `The game goes on from its last save: ${momentText(latest.summary)}.` };
  }

  /** Saves the farm in play, runs what takes its place, and only if that succeeds lets go of it. */
  private async replacing<Result>(replace: () => Promise<Result>, first: 'save' | 'saved' = 'save'): Promise<Result> {
    if (first === 'save') await this.autosave('routine');
    const result = await this.withoutSaving(replace);
    const { keeper } = this;
    this.keeper = this.replay = undefined;
    await keeper?.close();
    this.state.saves.mark.value = undefined;
    return result;
  }

  /** While the worker changes worlds there is no telling which of the two a save would copy. */
  private async withoutSaving<Result>(work: () => Promise<Result>): Promise<Result> {
    const { keeper } = this;
    this.keeper = undefined;
    return work().finally(() => (this.keeper = keeper));
  }

  /** A save can be made with a key down, and its release will never come. */
  private async standStill(): Promise<void> {
    await this.game.simulation.send({ type: 'MOVE', dx: 0, dy: 0 } satisfies Command);
  }

  /** Hands a loaded farm to the player. It runs at once only if there is nothing to read and nothing to fight. */
  private async welcome(round: Round, occasion: Occasion, news: Greeting = {}): Promise<void> {
    await this.standStill();
    await this.autosave(occasion);
    const mustWait = greet(round, news);
    await this.enter(!mustWait && !this.address.paused);
  }

  /** Runs the guide if the farm has one, and saves its end. */
  private resumeGuide(): void {
    const { keeper } = this;
    const round = this.state.round.value;
    if (!round || !keeper?.guided) return;
    round.guided.value = true;
    round.guided.subscribe((guided) => {
      if (guided) return;
      keeper.guided = false;
      void this.autosave('routine');
    });
  }

  private async enter(running: boolean): Promise<void> {
    this.resumeGuide();
    await this.game.shown();
    this.state.screen.value = 'game';
    if (running) await this.game.setPaused(false);
  }
}
