// How a sprite's colour shows whose side it is on, and what is happening to it.
import { namesOf } from '../core/table.ts';
import { TINT_SHIFT, type Tint } from '../engine/formats.ts';

export const BAR_COLOURS = { friend: 0x8fe36b, foe: 0xe5484d, other: 0xe8b04a };

const TABLE = {
  none: { colour: 0x000000, share: 0, glow: 0, bar: BAR_COLOURS.other },
  foe: { colour: 0x000000, share: 0, glow: 0.22, bar: BAR_COLOURS.foe, toothed: true },
  friend: { colour: 0x000000, share: 0, glow: 0.3, bar: BAR_COLOURS.friend },
  flash: { colour: 0xffffff, share: 0.75, glow: 1, bar: 0xffffff },
  spectral: { colour: 0x6bffd0, share: 0.45, glow: 0.7, bar: BAR_COLOURS.friend },
  quickened: { colour: 0xd8ff7a, share: 0.22, glow: 0.7, bar: BAR_COLOURS.friend },
  struck: { colour: 0xffe0c0, share: 0.25, glow: 0.4, bar: BAR_COLOURS.other },
  /** A chilled enemy, or a body that is about to rot away. */
  cold: { colour: 0x6aa8f0, share: 0.45, glow: 0.22, bar: BAR_COLOURS.foe, toothed: true },
} satisfies Record<string, Tint>;
const NAMES = namesOf(TABLE);

/** For the stage. */
export const TINTS: Tint[] = Object.values(TABLE);

/** A tint as bits of an instance's look. */
export function tintBits(tint: keyof typeof TABLE): number {
  return NAMES.indexOf(tint) << TINT_SHIFT;
}
