import { seconds, TICKS_PER_SECOND } from '../../core/time.ts';
import { setStats } from '../crowd/contents.ts';
import { LONGEST_MOVE } from '../kernels/layout.ts';
import { checkName, checkNumber, checkOptions, checkWhole, shown } from './checks.ts';
import { MAX_KINDS, NO_GOAL } from './extension.ts';
import type { KindRow, State, WorldLifetime } from './state.ts';
import type { Goal, Kind, KindOptions, Side } from './world-types.ts';

/** Tiles a second. */
export const FASTEST = Math.floor(LONGEST_MOVE * TICKS_PER_SECOND);
/** A timer is a byte of ticks. */
const LONGEST_COOLDOWN = 8;
const FURTHEST_SIGHT = 32;
/** Health is a 32-bit float. */
export const MOST_HP = 1e9;
const LEAST_HP = 0.001;
const OPTIONS = ['side', 'speed', 'fixed', 'goal', 'hp', 'damage', 'cooldown', 'range', 'sight', 'sprite'];

function goalNumber({ goals }: State, goal: Goal | undefined): number {
  if (goal === undefined) return NO_GOAL;
  const number = goals.findIndex(({ handle }) => handle === goal);
  if (number < 0) throw new TypeError(`goal must come from this world's addGoal, and is ${shown(goal)}.`);
  return number;
}

export class KindHandle implements Kind {
  readonly #life: WorldLifetime;
  readonly #profile: number;

  constructor(life: WorldLifetime, profile: number) {
    this.#life = life;
    this.#profile = profile;
    // Or else `kind.range = 9` would seem to work.
    Object.preventExtensions(this);
  }

  /** Throws unless it is a kind of this world. */
  static profileOf(state: State, kind: Kind): number {
    if (kind instanceof KindHandle && state.kinds[kind.#profile]?.handle === kind) return kind.#profile;
    throw new TypeError(`A kind must come from this world's addKind, and this is ${shown(kind)}.`);
  }

  get #row(): KindRow {
    return this.#life.contents.kinds[this.#profile];
  }

  get side(): Side {
    return this.#row.side;
  }

  get hp(): number {
    return this.#row.hp;
  }

  get sprite(): string | undefined {
    return this.#row.sprite;
  }

  get count(): number {
    return this.#row.count;
  }

  get goal(): Goal | undefined {
    const { crowd, goals } = this.#life.contents;
    return goals[crowd.kinds.goal[this.#profile]]?.handle;
  }

  set goal(goal: Goal | undefined) {
    const state = this.#life.contents;
    state.crowd.kinds.goal[this.#profile] = goalNumber(state, goal);
  }

  get speed(): number {
    return this.#row.speed;
  }

  set speed(speed: number) {
    this.#row.speed = checkNumber('speed', speed, 0, FASTEST);
    this.#life.contents.crowd.stats.tilesPerTick[this.#profile] = speed / TICKS_PER_SECOND;
  }

  get damage(): number {
    return this.#row.damage;
  }

  set damage(damage: number) {
    this.#row.damage = checkNumber('damage', damage, 0, MOST_HP);
  }
}

export function addKind(life: WorldLifetime, options: KindOptions): Kind {
  const state = life.contents;
  const { crowd, kinds } = state;
  checkOptions('addKind', options, OPTIONS);
  if (kinds.length === MAX_KINDS) throw new RangeError(`A world has room for ${MAX_KINDS} kinds.`);
  const {
    side = 0,
    speed = 2,
    fixed = false,
    hp = 1,
    damage = 0,
    cooldown = 1,
    range = 0,
    sight = 3,
    sprite,
  } = options;
  if (typeof fixed !== 'boolean') throw new TypeError(`fixed must be true or false, not ${shown(fixed)}.`);
  const profile = kinds.length;
  const row: KindRow = {
    handle: new KindHandle(life, profile),
    side: checkWhole('side', side, 0, 1) as Side,
    hp: checkNumber('hp', hp, LEAST_HP, MOST_HP),
    sprite: sprite === undefined ? sprite : checkName('sprite', sprite),
    speed: checkNumber('speed', speed, 0, FASTEST),
    damage: checkNumber('damage', damage, 0, MOST_HP),
    cooldownTicks: seconds(checkNumber('cooldown', cooldown, 0, LONGEST_COOLDOWN)),
    shoots: checkWhole('range', range, 0, FURTHEST_SIGHT) > 0,
    count: 0,
  };
  const notice = checkWhole('sight', sight, 1, FURTHEST_SIGHT);
  const goal = goalNumber(state, options.goal);
  state.watcher?.checkKind(sprite);
  setStats(crowd, profile, { tilesPerTick: speed / TICKS_PER_SECOND, range, notice, overWalls: 0 });
  crowd.kinds.goal[profile] = goal;
  crowd.kinds.fixed[profile] = Number(fixed);
  kinds.push(row);
  return row.handle;
}
