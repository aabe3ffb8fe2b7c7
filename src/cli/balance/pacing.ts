// What is measured of a farm's progress: its new things, its coins and its army.
import type { ZombieKind } from '../../content/creatures.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { LogEntry } from '../../save/replay.ts';
import type { World } from '../../sim/state/world.ts';

export interface Pacing {
  /** The kinds of building, tower branches, ranks, crops and spells that were first built, grown or cast in the stage. */
  firsts: string[];
  /** The coins that came in during the stage, and those in stock as its fight began. */
  income: number;
  unspent: number;
  /** The zombies on their feet as its fight began. */
  army: Partial<Record<ZombieKind, number>>;
}

/** A rank counts once, whichever tower reaches it, and the first is its branch. */
function* thingsHad({ map, army }: World, log: LogEntry[]): Iterable<string> {
  yield* map.typesBuilt;
  for (const { upgrade } of map.buildings) {
    if (upgrade) yield upgrade.branch;
    for (let rank = 2; rank <= (upgrade?.rank ?? 0); rank++) yield `rank ${rank}`;
  }
  for (const [kind, grown] of Object.entries(army.grownByKind)) if (grown > 0) yield kind;
  for (const entry of log) {
    const command = 'command' in entry ? (entry.command as CommandInput) : undefined;
    if (command?.type === 'CAST') yield `spell ${command.spell}`;
  }
}

export class PacingGauge {
  private readonly world: World;
  private readonly log: LogEntry[];
  private readonly had: Set<string>;
  private coins: number;
  private stage: Omit<Pacing, 'firsts'> = { income: 0, unspent: 0, army: {} };

  constructor(world: World, log: LogEntry[]) {
    this.world = world;
    this.log = log;
    this.had = new Set([...world.map.buildings.map(({ type }) => type), ...thingsHad(world, log)]);
    this.coins = world.stock.inventory.darkCoins;
  }

  /** Whatever is earned and spent between two counts is missed, so count on both sides of every command. */
  countCoins(): void {
    const { darkCoins } = this.world.stock.inventory;
    this.stage.income += Math.max(0, darkCoins - this.coins);
    this.coins = darkCoins;
  }

  beginFight(): void {
    const { stage, world } = this;
    stage.unspent = world.stock.inventory.darkCoins;
    for (const { state, kind } of world.army.zombies)
      if (state === 'active') stage.army[kind] = (stage.army[kind] ?? 0) + 1;
  }

  /** Ends a stage, and begins the next. */
  take(): Pacing {
    this.countCoins();
    const { stage, had } = this;
    const firsts = [...new Set(thingsHad(this.world, this.log))].filter((thing) => !had.has(thing));
    for (const thing of firsts) had.add(thing);
    this.stage = { income: 0, unspent: 0, army: {} };
    return { ...stage, firsts };
  }
}
