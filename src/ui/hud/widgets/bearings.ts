// Where the arrows at the screen's edge go, so that none lies on another.
import type { Icon } from '../../../art/icons/index.ts';
import { centreOf, contains, type Area, type Point } from '../../../core/maths.ts';
import type { PartyMember } from '../../../protocol/party.ts';

export interface Pointer {
  to: Point;
  kind:
    | 'threat'
    | 'assault'
    | 'boss'
    | 'rabbit'
    | 'breach'
    | 'home'
    | 'predator'
    | 'ghost'
    | 'landmark'
    | 'friend'
    | 'fallen'
    | 'pinged';
  /** The friend whom it points at, or whose ping. */
  player?: PartyMember;
  /** Without a picture it shows its player's initial, or its count. */
  picture?: Icon | 'killer_rabbit';
  count?: number;
}

/** `along` is its angle on the track, and `turn` the true direction of what it points at. Both are radians. */
export interface Bearing extends Pointer {
  along: number;
  turn: number;
}

/** An arrow's length, as an angle on the short sides of the smallest track. */
const GAP = 0.26;
/** In gaps, the nearest first. An arrow that finds no room within these is left out. */
const SIDESTEPS = [0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2, -2, 2.5, -2.5];

function overlaps(a: number, b: number): boolean {
  return Math.cos(a - b) > Math.cos(GAP * 0.99);
}

/** Those out of view. The first get their true places; later ones step aside, and counts that would touch are added up. */
export function bearingsOf(view: Area, pointers: Pointer[]): Bearing[] {
  const middle = centreOf(view);
  const bearings: Bearing[] = [];
  for (const pointer of pointers.filter(({ to }) => !contains(view, to.x, to.y))) {
    const [dx, dy] = [pointer.to.x - middle.x, pointer.to.y - middle.y];
    const wanted = Math.atan2(dy / view.height, dx / view.width);
    const fellow = pointer.count && bearings.find(({ count, along }) => count && overlaps(along, wanted));
    if (fellow) {
      fellow.count! += pointer.count!;
      continue;
    }
    const along = SIDESTEPS.map((gaps) => wanted + gaps * GAP).find((angle) =>
      bearings.every((other) => !overlaps(other.along, angle)),
    );
    if (along !== undefined) bearings.push({ ...pointer, along, turn: Math.atan2(dy, dx) });
  }
  return bearings;
}
