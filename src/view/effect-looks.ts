// How each thing that happens looks: a flash, a number, a spray, a jolt.
import type { EffectKind } from '../content/effects.ts';
import { FIRST_FRAME, type SpriteName } from '../content/sprites.ts';
import type { Spray } from './draw-list.ts';

interface Look {
  /** Played once over `ticks`, `lift` tiles above the ground. */
  sprite?: { name: SpriteName; ticks: number; lift: number };
  spray?: Spray;
  /** It fades over `ticks`. */
  light?: { radius: number; colour: number; ticks: number };
  /** The first frame of the digits in which its damage floats up. */
  digits?: number;
  /** How hard it shakes the camera when it is near. */
  shake?: number;
}

// prettier-ignore
const GORE: Spray = { colour: 0xc42a33, count: 5, life: 0.45, speed: 2, lift: 2.5, gravity: 14, spread: 0.1, height: 0.5, size: 2, glow: 0.3 };
// prettier-ignore
const DUST: Spray = { colour: 0xa8957f, count: 12, life: 0.8, speed: 1.2, lift: 2.4, gravity: 7, spread: 0.3, height: 0, size: 2, glow: 0 };
// prettier-ignore
const WISPS: Spray = { colour: 0x58dcc0, count: 12, life: 1.1, speed: 0.3, lift: 1.8, gravity: 0, spread: 0.4, height: 0.1, size: 1, glow: 1 };
const IMPACT: Spray = { ...GORE, colour: 0xffb040, count: 16, speed: 3, height: 0.9, glow: 1 };
const SPARK = { name: 'spark', ticks: 6, lift: 0.5 } as const;
const GASH = { name: 'gash', ticks: 6, lift: 0.5 } as const;

export const LOOKS: Record<EffectKind, Look> = {
  enemy_hit: { spray: GORE, sprite: GASH },
  friend_hit: { spray: { ...GORE, colour: 0x79b85c }, sprite: GASH },
  player_hit: {
    spray: { ...GORE, count: 8 },
    light: { radius: 3, colour: 0x801010, ticks: 8 },
    digits: FIRST_FRAME.damage + 10,
    shake: 0.3,
  },
  spear_hit: { spray: { ...GORE, count: 9, speed: 3 }, sprite: SPARK, digits: FIRST_FRAME.damage, shake: 0.18 },
  death: {
    spray: { ...GORE, count: 16, life: 1, speed: 2.6, lift: 5, size: 3, glow: 0.5 },
    sprite: { name: 'last_breath', ticks: 18, lift: 0 },
  },
  crumble: { spray: { ...DUST, height: 0.5, count: 18 }, sprite: { name: 'dust', ticks: 15, lift: 0.3 } },
  rise: {
    spray: { ...DUST, colour: 0x764c38, life: 1, count: 18, lift: 4, size: 3 },
    sprite: { name: 'dust', ticks: 20, lift: 0 },
  },
  structure_hit: { spray: { ...DUST, colour: 0xcda36b, count: 4, life: 0.45, height: 0.4, spread: 0.1 } },
  collapse: {
    spray: { ...DUST, count: 28, speed: 2.5, lift: 4.5, gravity: 11, life: 1.1, size: 3, spread: 0.5 },
    sprite: { name: 'dust', ticks: 18, lift: 0.2 },
    shake: 0.4,
  },
  thrust: { light: { radius: 2.5, colour: 0x205048, ticks: 6 } },
  dash: {
    spray: { ...WISPS, colour: 0xa273d1, count: 14, life: 0.55, height: 0.3, size: 3, spread: 0.25 },
    light: { radius: 2, colour: 0x402068, ticks: 12 },
  },
  blast: {
    spray: { ...GORE, colour: 0xc0e880, count: 28, speed: 5, lift: 6, life: 0.9, glow: 1 },
    light: { radius: 4.5, colour: 0x204010, ticks: 14 },
    shake: 0.7,
  },
  mend: { sprite: { name: 'mend', ticks: 24, lift: 0 }, light: { radius: 1.8, colour: 0x206018, ticks: 24 } },
  soul: {
    sprite: { name: 'soul', ticks: 28, lift: 0 },
    spray: WISPS,
    light: { radius: 3, colour: 0x108070, ticks: 36 },
  },
  sigil: { sprite: { name: 'sigil', ticks: 20, lift: 0 }, light: { radius: 5, colour: 0x203870, ticks: 20 } },
  snap: { sprite: { ...SPARK, lift: 0.1 }, spray: { ...GORE, count: 12 } },
  loot: {},
  chip: {
    spray: { ...DUST, count: 9, life: 0.6, speed: 2, lift: 3.5, gravity: 13, height: 0.3 },
    sprite: { ...SPARK, lift: 0.2 },
  },
  splash: { spray: { ...GORE, count: 22, speed: 1.1, life: 0.6, spread: 0.25 } },
  sprinkle: { spray: { ...DUST, colour: 0xc0e880, count: 20, speed: 0.6, lift: 1, height: 0.6, glow: 0.6, size: 1 } },
  build: { spray: { ...DUST, count: 16, spread: 0.6, speed: 1.6 }, sprite: { name: 'dust', ticks: 14, lift: -0.2 } },
  parry: { spray: { ...IMPACT, colour: 0xcfe0ff, count: 7, height: 0.5, size: 1 }, sprite: SPARK },
  fuse: { spray: { ...IMPACT, count: 10, speed: 1.5, size: 1 } },
  beam: { light: { radius: 2.5, colour: 0x802030, ticks: 21 } },
  drum: { light: { radius: 3, colour: 0x803010, ticks: 10 } },
  erupt: {
    spray: { ...DUST, colour: 0x764c38, count: 30, speed: 2.5, lift: 5.5, life: 1, size: 3 },
    sprite: { name: 'dust', ticks: 20, lift: 0 },
    shake: 0.3,
  },
  split: { spray: { ...GORE, count: 24, speed: 2.5, lift: 4, life: 0.7, size: 3 } },
  crush: {
    spray: { ...DUST, colour: 0x9298a3, count: 22, speed: 3, lift: 4, gravity: 12, size: 3 },
    sprite: { name: 'dust', ticks: 18, lift: 0.2 },
    shake: 0.35,
  },
  twang: {},
  loose: {},
  lob: { spray: { ...DUST, count: 8, height: 1, life: 0.6, gravity: 0, lift: 1.5 } },
  taunt: { sprite: { name: 'emote.angry', ticks: 14, lift: 1.7 } },
  slam: {
    spray: { ...DUST, count: 22, speed: 4, lift: 1.5, life: 0.45, size: 3 },
    sprite: { name: 'dust', ticks: 12, lift: 0 },
    shake: 0.1,
  },
  swoop: {},
  skewer: {},
  snipe: { light: { radius: 3, colour: 0x604010, ticks: 6 } },
  gulp: {},
  chill: { light: { radius: 6, colour: 0x102848, ticks: 16 } },
  rime: { sprite: { name: 'ice', ticks: 20, lift: -0.15 } },
  shatter: { spray: { ...IMPACT, colour: 0x9ac6e0, height: 0.5 }, sprite: { name: 'ice', ticks: 12, lift: 0 } },
  freeze: { light: { radius: 6, colour: 0x204078, ticks: 30 }, shake: 0.2 },
  blink: {
    spray: { ...IMPACT, colour: 0xa273d1, count: 28, speed: 5, size: 3 },
    sprite: { name: 'soul', ticks: 20, lift: 0 },
    light: { radius: 4, colour: 0x402068, ticks: 20 },
  },
  marked: { spray: { ...IMPACT, count: 24 }, sprite: SPARK, shake: 0.3 },
  sizzle: { spray: { ...WISPS, colour: 0xc0e880, count: 28, spread: 1.8, size: 2 } },
  pop: { light: { radius: 2.5, colour: 0x604010, ticks: 8 } },
  boom: {
    spray: { ...GORE, colour: 0xffc857, count: 20, speed: 5, lift: 6, life: 0.8, glow: 1 },
    light: { radius: 6, colour: 0x805018, ticks: 14 },
    shake: 0.3,
  },
  arc: { light: { radius: 2, colour: 0x182858, ticks: 7 } },
  star: {},
  nova: { light: { radius: 20, colour: 0x105048, ticks: 20 }, shake: 0.5 },
  forge: { spray: { ...WISPS, colour: 0xffc857, speed: 2, count: 24, gravity: 6, height: 0.6 }, sprite: SPARK },
  pet: {
    spray: { ...WISPS, colour: 0xff8fb0, height: 0.9, lift: 1, size: 2, count: 12, speed: 0.8 },
    light: { radius: 2, colour: 0x602838, ticks: 30 },
  },
  munch: { spray: { ...DUST, colour: 0xc47a6a, height: 0.7, count: 16, lift: 3, life: 1.1, spread: 0.1, glow: 0.5 } },
  mutate: {
    spray: { ...WISPS, colour: 0x9be04a, count: 30, size: 2 },
    sprite: { name: 'soul', ticks: 28, lift: 0 },
    light: { radius: 4, colour: 0x308018, ticks: 30 },
  },
  grow: { spray: { ...WISPS, colour: 0xffc857, count: 16 } },
  howl: {},
  moan: {},
  throw: {},
  thud: { spray: { ...DUST, count: 6, life: 0.4, spread: 0.1 } },
  call: {},
  screech: {},
  snatch: {
    spray: { ...DUST, colour: 0xe5484d, count: 10, height: 0.6, lift: 1.5, gravity: 2, life: 1.1 },
    shake: 0.2,
  },
  distracted: {
    spray: { ...WISPS, colour: 0xffe9a0, count: 14, speed: 1.5, life: 0.6, height: 0.4, size: 2 },
    sprite: SPARK,
  },
  chirp: {},
  paw: { spray: { ...DUST, count: 8, life: 0.5, speed: 1.8 } },
  gallop: { spray: { ...DUST, count: 8 }, sprite: { name: 'dust', ticks: 20, lift: 0.1 }, shake: 0.12 },
  trample: { spray: { ...DUST, colour: 0x764c38, count: 26, speed: 2.5, lift: 4, size: 3 }, shake: 0.4 },
  grunt: { spray: IMPACT, sprite: { ...SPARK, lift: 0.9 }, shake: 0.15 },
  bellow: { spray: { ...IMPACT, count: 30 }, sprite: { ...SPARK, lift: 0.9 }, shake: 0.7 },
  wind_up: {},
  quake: {
    spray: { ...DUST, count: 32, speed: 5, lift: 5, gravity: 12, size: 4, spread: 1.2 },
    light: { radius: 6, colour: 0x806030, ticks: 10 },
    shake: 0.6,
  },
  stun: { spray: { ...IMPACT, count: 28, height: 1.6 }, shake: 0.4 },
  wail: {},
  beckon: { spray: { ...WISPS, colour: 0xa8e8ff, height: 0.8 } },
  level: {
    spray: { ...WISPS, colour: 0xffc857, count: 32, spread: 0.7, lift: 2.6, size: 2 },
    sprite: { name: 'sigil', ticks: 20, lift: 0 },
    light: { radius: 5, colour: 0x907020, ticks: 30 },
  },
};
