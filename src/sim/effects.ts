// What has just happened and where, for `present` to show. The newest overwrite the oldest.

export const EFFECT_KINDS = [
  'enemy_hit',
  'friend_hit',
  'player_hit',
  'spear_hit',
  'death',
  'crumble',
  'rise',
  'structure_hit',
  'collapse',
  'thrust',
  'dash',
  'blast',
  'mend',
  'soul',
  'sigil',
  'snap',
  'level',
  'loot',
  'chip',
  'splash',
  'sprinkle',
  'build',
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

const RING = 256;

export interface Effects {
  /** How many there have been. Number n is in row n modulo the length of the columns. */
  total: number;
  kind: Uint8Array;
  at: Int32Array;
  x: Float32Array;
  y: Float32Array;
  /** The damage of a hit, the direction of a thrust, or loot's place in `ITEM_NAMES` and among its fellows. */
  a: Float32Array;
  b: Float32Array;
}

export function createEffects(): Effects {
  const floats = (): Float32Array => new Float32Array(RING);
  const [kind, at] = [new Uint8Array(RING), new Int32Array(RING)];
  return { total: 0, kind, at, x: floats(), y: floats(), a: floats(), b: floats() };
}

export function show(
  world: { tick: number; effects: Effects },
  kind: EffectKind,
  x: number,
  y: number,
  a = 0,
  b = 0,
): void {
  const { effects } = world;
  const row = effects.total++ % RING;
  effects.kind[row] = EFFECT_KINDS.indexOf(kind);
  effects.at[row] = world.tick;
  effects.x[row] = x;
  effects.y[row] = y;
  effects.a[row] = a;
  effects.b[row] = b;
}
