// The four bosses: when they come, their phases and their great attacks. Their HP is in creatures.ts. Lengths are tiles.
import { namesOf } from '../core/table.ts';
import type { ZoneShape } from '../core/zones.ts';
import { FINAL_WEEK } from './calendar.ts';
import type { CreatureKind, EnemyKind } from './creatures.ts';
import type { Goods } from './items.ts';

/** What an attack takes: a share of a player's full health and of a zombie's, and HP from each structure. */
export interface Harm {
  players?: number;
  army?: number;
  structures?: number;
}

export interface Move {
  name: string;
  /** What to do about it. */
  answer: string;
  /**
   * Where its zone lies: `ahead` of the boss toward a player, round the boss `itself`, under one `player`, under
   * `everyone`, round a `refuge` that is a few steps from a player, on the nearest `tower`, or on the `hut`.
   */
  aim: 'ahead' | 'itself' | 'player' | 'everyone' | 'refuge' | 'tower' | 'hut';
  /** It is passed over unless what it aims at is this near to the boss. */
  range: number;
  shape: ZoneShape;
  /** So many lines, fanned this share of a turn apart. */
  fan?: { count: number; turns: number };
  /** How long it is drawn before it lands, and how long the boss then walks before its next. */
  warnSeconds: number;
  restSeconds: number;
  harm: Harm;
  /** It stays on the ground this long, and lands again each second. */
  lingerSeconds?: number;
  /** The boss runs down the line, and is stunned only if a wall stops it; or it jumps to the zone; or it changes its post. */
  motion?: 'charge' | 'leap' | 'blink';
  stunSeconds?: number;
  /** What climbs out of each zone. */
  summons?: { kind: EnemyKind; count: number };
  /** A channel. So many blows from players break it, and stun the boss. */
  breaksAfter?: number;
  /** The share of its health that the boss gets back, and that the hut loses. */
  heals?: number;
  drainsHut?: number;
}

// prettier-ignore
const moves = {
  stampede: { name: 'Stampede', answer: 'Step out of the line. A wall in its way stuns it.', aim: 'ahead', range: 11, shape: { reach: 12, halfWidth: 1.1 },
    warnSeconds: 1.3, restSeconds: 2, harm: { players: 0.35, army: 0.15, structures: 120 }, motion: 'charge', stunSeconds: 3 },
  burrow: { name: 'Rats below', answer: 'Leave the circle, then clear the rats.', aim: 'everyone', range: 18, shape: { reach: 1.6 },
    warnSeconds: 1.4, restSeconds: 2.5, harm: { players: 0.2 }, summons: { kind: 'rat', count: 5 } },
  plague: { name: 'Plague', answer: 'Leave the pool, and stay out of it.', aim: 'everyone', range: 18, shape: { reach: 2.2 },
    warnSeconds: 1.4, restSeconds: 0.8, harm: { players: 0.15, army: 0.03 }, lingerSeconds: 9 },

  slam: { name: 'Bell slam', answer: 'Get beside it, then strike while the bell is stuck.', aim: 'ahead', range: 7.5, shape: { reach: 7.5, halfTurns: 0.085 },
    warnSeconds: 1.7, restSeconds: 2, harm: { players: 0.5, army: 0.3, structures: 160 }, stunSeconds: 3.5 },
  toll: { name: 'Toll', answer: 'Run in close, or far away.', aim: 'itself', range: 9, shape: { reach: 8.5, inner: 3.6 },
    warnSeconds: 1.9, restSeconds: 1, harm: { players: 0.35, army: 0.12 } },
  stomp: { name: 'Stomp', answer: 'Back away.', aim: 'itself', range: 5, shape: { reach: 3.8 },
    warnSeconds: 1.6, restSeconds: 1.5, harm: { players: 0.45, army: 0.25, structures: 120 } },
  hurl: { name: 'Steeple stone', answer: 'Stand clear of the tower, and mend it.', aim: 'tower', range: 16, shape: { reach: 2 },
    warnSeconds: 1.8, restSeconds: 2, harm: { players: 0.4, army: 0.2, structures: 300 } },

  smite: { name: 'Smite', answer: 'Keep moving.', aim: 'everyone', range: 26, shape: { reach: 2 },
    warnSeconds: 1.3, restSeconds: 0.9, harm: { players: 0.35, army: 0.08 } },
  requiem: { name: 'Requiem', answer: 'Strike the bishop to break it, or the hut suffers.', aim: 'hut', range: 12.5, shape: { reach: 2.8 },
    warnSeconds: 9, restSeconds: 1.5, harm: {}, breaksAfter: 4, stunSeconds: 3, drainsHut: 0.4 },
  lances: { name: 'Bone lances', answer: 'Stand between the lines.', aim: 'ahead', range: 18, shape: { reach: 18, halfWidth: 0.6 }, fan: { count: 3, turns: 0.1 },
    warnSeconds: 1.5, restSeconds: 1.2, harm: { players: 0.4, army: 0.15 } },
  procession: { name: 'Procession', answer: 'Follow it to its new side.', aim: 'itself', range: Infinity, shape: { reach: 2 },
    warnSeconds: 1.3, restSeconds: 1.5, harm: { players: 0.2 }, motion: 'blink', summons: { kind: 'skeleton_archer', count: 3 } },

  pounce: { name: 'Pounce', answer: 'Leave the circle, then strike as it lands.', aim: 'player', range: 16, shape: { reach: 2.8 },
    warnSeconds: 1.7, restSeconds: 1, harm: { players: 0.5, army: 0.2, structures: 60 }, motion: 'leap', stunSeconds: 2 },
  bite: { name: 'Bite', answer: 'Get behind it.', aim: 'ahead', range: 5, shape: { reach: 5, halfTurns: 0.14 },
    warnSeconds: 1.4, restSeconds: 1.8, harm: { players: 0.45, army: 0.25, structures: 60 } },
  eclipse: { name: 'Eclipse', answer: 'Run to the clear ground in the middle.', aim: 'refuge', range: 26, shape: { reach: 11, inner: 2.2 },
    warnSeconds: 2.6, restSeconds: 1, harm: { players: 0.6 } },
  moonfall: { name: 'Moonfall', answer: 'Keep moving.', aim: 'everyone', range: 26, shape: { reach: 2.4 },
    warnSeconds: 1.4, restSeconds: 0.8, harm: { players: 0.35, army: 0.1, structures: 40 } },
  devour: { name: 'Devour', answer: 'Strike it to break the meal, or it heals.', aim: 'itself', range: Infinity, shape: { reach: 3 },
    warnSeconds: 7, restSeconds: 1.5, harm: {}, breaksAfter: 5, stunSeconds: 2.5, heals: 0.15 },
  moonbeam: { name: 'Moonbeam', answer: 'Step aside, and lead it away from your walls.', aim: 'ahead', range: 16, shape: { reach: 16, halfWidth: 1.2 },
    warnSeconds: 1.6, restSeconds: 2.5, harm: { players: 0.5, army: 0.25, structures: 200 } },
} satisfies Record<string, Move>;

export type MoveName = keyof typeof moves;
export const MOVES: Record<MoveName, Move> = moves;
export const MOVE_NAMES = namesOf(MOVES);

export interface BossPhase {
  /** It begins when the boss is down to this share of its health. */
  from: number;
  /** What a player should know as it begins. */
  hint: string;
  /** Between moves it walks at the nearest player, at the hut, or to a post outside the walls. */
  goal: 'player' | 'hut' | 'post';
  /** Multiplies its pace, and the damage that it takes unless it is stunned. */
  pace?: number;
  takes?: number;
  /** As the phase begins so many rise beside it, and nothing hurts it until they are slain. */
  acolytes?: number;
  /** Used in turn. */
  moves: MoveName[];
}

export interface BossRow {
  /** The week and the wave that it first comes in. */
  stage: number;
  /** The radius of its body. */
  bulk: number;
  /** HP a second that it takes from whatever stands in its way, and from a wall if that is less. */
  smash: number;
  wallSmash?: number;
  /** Towers, traps and zombies together take at most this share of its health a second. Players have no limit. */
  armyLimit: number;
  /**
   * Once nobody has cast a spell for this long, it goes straight to its last phase. Until someone does, it stops for no move,
   * and fells a wall with one blow.
   */
  patienceSeconds?: number;
  /** What its tide is drawn from. */
  tide: EnemyKind[];
  reward: Goods;
  phases: BossPhase[];
}

/** What most tides are drawn from. */
export const VERMIN: EnemyKind[] = ['zombie_crawler', 'rat', 'rat'];

// prettier-ignore
const bosses = {
  rat_king: { stage: 3, bulk: 1, smash: 20, armyLimit: 0.012, tide: ['rat'],
    reward: { darkCoins: 150, iron: 15, darkEssence: 8, soulFragments: 1 }, phases: [
    { from: 1,   goal: 'player', moves: ['stampede', 'burrow'], hint: 'Lure its charge into a wall, and strike while it is stunned.' },
    { from: 0.5, goal: 'player', pace: 1.3, moves: ['plague', 'stampede', 'plague', 'burrow'], hint: 'Its pools stay. Leave them where you will not need to stand.' },
  ] },
  bell_troll: { stage: 5, bulk: 1.2, smash: 300, wallSmash: 70, armyLimit: 0.008, patienceSeconds: 35, tide: ['zombie_crawler', 'carrion_bat', 'carrion_bat'],
    reward: { darkCoins: 300, iron: 30, stone: 60, legendaryPart: 1 }, phases: [
    { from: 1,    goal: 'hut', takes: 0.5, moves: ['slam', 'toll'], hint: 'Strike while its bell is stuck. Keep casting, or it runs for the hut.' },
    { from: 0.65, goal: 'hut', takes: 0.5, moves: ['toll', 'stomp', 'slam', 'hurl'], hint: 'In for the toll, out for the stomp. It stones your towers.' },
    { from: 0.3,  goal: 'hut', pace: 1.6, moves: ['stomp'], hint: 'The bell has cracked, and it runs for the hut. Bring it down first.' },
  ] },
  bone_bishop: { stage: 7, bulk: 0.9, smash: 120, armyLimit: 0.005, tide: ['carrion_bat', ...Array.from({ length: 4 }, () => VERMIN).flat()],
    reward: { darkCoins: 500, darkEssence: 25, artifact: 1, lichSeed: 2, legendaryPart: 1 }, phases: [
    { from: 1,    goal: 'post', moves: ['smite', 'requiem', 'lances', 'smite'], hint: 'It stays outside and sings the hut down. Go and strike it to break the song.' },
    { from: 0.65, goal: 'post', acolytes: 3, moves: ['lances', 'smite', 'smite', 'requiem'], hint: 'Its acolytes shield it. Slay them first.' },
    { from: 0.35, goal: 'post', moves: ['procession', 'requiem', 'smite', 'lances', 'smite'], hint: 'It changes sides before each song. Follow it.' },
  ] },
  moon_eater: { stage: FINAL_WEEK, bulk: 1.6, smash: 100, armyLimit: 0.006, tide: VERMIN,
    reward: { darkCoins: 1000, darkEssence: 40, artifact: 2, legendaryPart: 2, soulFragments: 3 }, phases: [
    { from: 1,    goal: 'player', moves: ['pounce', 'bite'], hint: 'It jumps walls to get at you. Lead it away from the hut.' },
    { from: 0.66, goal: 'player', moves: ['eclipse', 'moonfall', 'moonfall', 'bite', 'pounce'], hint: 'It puts out the moon. Run to the clear ground.' },
    { from: 0.33, goal: 'hut', moves: ['devour', 'moonbeam', 'eclipse', 'bite'], hint: 'It feeds on the moon to heal. Strike it to break the meal.' },
  ] },
} satisfies Partial<Record<EnemyKind, BossRow>>;

export type BossKind = keyof typeof bosses;
export const BOSSES: Record<BossKind, BossRow> = bosses;
export const BOSS_KINDS = namesOf(BOSSES);

/** A boss's HP is its row's, times the square root of the fury, times this. A campaign's players have forged and chosen more. */
// prettier-ignore
export const BOSS_HP = {
  campaign:  { rat_king: 2.1, bell_troll: 3.7, bone_bishop: 3.4, moon_eater: 5.4 },
  readyFarm: { rat_king: 1,   bell_troll: 0.7, bone_bishop: 1,   moon_eater: 0.75 },
  endless:   { rat_king: 1.5, bell_troll: 1.5, bone_bishop: 1.5, moon_eater: 1.5 },
};
/** It has this share more for each player after the first. */
export const BOSS_HP_PER_FRIEND = 0.7;
export const CHANNEL_BLOWS_PER_FRIEND = 2;
/** Multiplies the damage that a stunned boss takes. */
export const STUNNED_TAKES = 2;
/** And each hit after the first that one player lands on it at once, as a burst of twelve corpses does. */
export const REPEATED_BLOW_TAKES = 0.2;
/** `might` multiplies the boss's own. */
export const ACOLYTES = { kind: 'bone_shaman', might: 3, tiles: 3 } satisfies {
  kind: EnemyKind;
  might: number;
  tiles: number;
};
/** Multiplies the fury of what a move summons. */
export const SUMMONED_MIGHT = 0.5;
/** From the hut's middle: where a boss rises at the least, where its post is, and how far out it follows a player. */
export const BOSS_TILES = { rises: 17, post: 11, follows: 18 };
export const MOST_BOSSES = 4;

export function isBossKind(kind: CreatureKind): kind is BossKind {
  return kind in BOSSES;
}

/** The boss of a week, or of a wave of Endless Night. After the last, each has one, in turn. */
export function bossOf(stage: number): BossKind | undefined {
  if (stage > FINAL_WEEK) return BOSS_KINDS[(stage - FINAL_WEEK - 1) % BOSS_KINDS.length];
  return BOSS_KINDS.find((kind) => BOSSES[kind].stage === stage);
}
