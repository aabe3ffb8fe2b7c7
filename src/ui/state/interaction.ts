// What the player holds, points at and has open. `app/input` writes the pointer's side of it.
import { signal, type Signal } from '@preact/signals';
import type { BuildingType } from '../../content/structures.ts';
import type { Area, Point } from '../../core/maths.ts';
import type { CommandInput, Rotation } from '../../protocol/commands.ts';
import type { BuildingInspection, Inspection } from '../../protocol/inspection.ts';
import { KIT, type Holdable } from './holdables.ts';
import type { Bitmap, Flight } from './services.ts';

/** A row of `PANELS`. One that is a building's own goes by the building's type, and needs no name here. */
export type PanelName =
  | BuildingType
  | 'party'
  | 'shop'
  | 'forge'
  | 'land'
  | 'bed'
  | 'work'
  | 'moon_call'
  | 'almanac'
  | 'inventory'
  | 'compendium'
  | 'forecast'
  | 'spellbook'
  | 'settings'
  | 'actions'
  | 'help';

/** A command that can wait its turn. */
export type Chore = Extract<CommandInput, { plotId: number } | { nodeId: number }>;

export type Intent = { label: string } & (
  | { kind: 'chore'; command: Chore }
  | { kind: 'picker'; picker: 'seeds' | 'fertilizers'; plot: BuildingInspection }
  | { kind: 'panel'; panel: PanelName }
  | { kind: 'details' | 'attack' | 'select' }
  /** The thing in hand is of no use here, and the label says why. */
  | { kind: 'mismatch' }
);

/** What is under the pointer, what a click would do to it, and why that would be refused. */
export interface Hover {
  target: Inspection;
  intent?: Intent;
  refusal?: string;
}

/** The panel at the left edge. Play goes on beside it. A picker with no plots puts its choice in hand. */
export type SidePanel =
  | { kind: 'seeds' | 'fertilizers'; plots: BuildingInspection[] }
  /** With no plots, it is for all of them. */
  | { kind: 'replanting'; plots: BuildingInspection[] }
  | { kind: 'details'; target: Inspection }
  | { kind: 'slot'; slot: number };

/** A target's menu, opened at a place on the screen. */
export interface TargetMenu {
  target: Inspection;
  at: Point;
  /** Whether it has turned into the question that comes before a removal. */
  removing?: boolean;
  /** The list of a zombie's that it has turned into. */
  branch?: 'foods' | 'duties';
}

/** The building on the pointer. */
export interface Blueprint {
  type: BuildingType;
  rotation: Rotation;
  /** Where it is held, in tiles from its top left. */
  grip: Point;
  /** The building that is being moved. Without it, this is a new one. */
  moving?: BuildingInspection;
  /** Where the drag of a line began. */
  lineFrom?: Point;
}

/** One building of a blueprint, by its top-left tile. The picture's anchor is the middle of its bottom edge. */
export interface Ghost extends Point {
  picture: Bitmap;
  refusal?: string;
}

/** A place for the tile cursor. It keeps up with a thing that `moves`. */
export interface Spot extends Point {
  on?: { id: number; name: string; moves: boolean };
}

export interface Interaction {
  slots: Signal<(Holdable | undefined)[]>;
  held: Signal<Holdable | undefined>;
  /** Whether a walnut is raised, for the next click or the key's release to throw. */
  aiming: Signal<boolean>;
  /** Whether the next click points a place out to the party. */
  pinging: Signal<boolean>;
  /** Whether the chat's field is open, and what has been typed there and not sent. */
  chatting: Signal<boolean>;
  chatDraft: Signal<string>;
  flight: Signal<Flight | undefined>;
  /** The box that is being dragged round zombies. */
  box: Signal<Area | undefined>;
  /** Where the selection was last sent. A new serial plays its marker again. */
  post: Signal<(Point & { serial: number }) | undefined>;
  /** In CSS pixels, while it is over the world. */
  pointer: Signal<Point | undefined>;
  /** The tile cursor, which stands in for the pointer of a player on the keys, and where its drag began. */
  cursor: Signal<Spot | undefined>;
  anchor: Signal<Point | undefined>;
  hover: Signal<Hover | undefined>;
  /** The plots that a drag has crossed on its way to a picker. */
  swept: Signal<BuildingInspection[]>;
  sidePanel: Signal<SidePanel | undefined>;
  menu: Signal<TargetMenu | undefined>;
  blueprint: Signal<Blueprint | undefined>;
  ghosts: Signal<Ghost[]>;
  /** Where the map's corner is on the screen, and the CSS pixels along a tile. */
  mapTransform: Signal<Point & { tile: number }>;
  /** Where the player stands, while they work. */
  workingAt: Signal<Point | undefined>;
  /** A place that the camera is asked to jump to. */
  jump: Signal<Point | undefined>;
}

const HOTBAR_SLOTS = 10;

export function createInteraction(): Interaction {
  return {
    slots: signal(Array.from({ length: HOTBAR_SLOTS }, (_, slot) => KIT.at(slot))),
    held: signal(),
    aiming: signal(false),
    pinging: signal(false),
    chatting: signal(false),
    chatDraft: signal(''),
    flight: signal(),
    box: signal(),
    post: signal(),
    pointer: signal(),
    cursor: signal(),
    anchor: signal(),
    hover: signal(),
    swept: signal([]),
    sidePanel: signal(),
    menu: signal(),
    blueprint: signal(),
    ghosts: signal([]),
    mapTransform: signal({ x: 0, y: 0, tile: 0 }),
    workingAt: signal(),
    jump: signal(),
  };
}

/** Whether a click on the world would throw a walnut. */
export function isThrowing({ aiming, held }: Interaction): boolean {
  return aiming.value || held.value === 'walnuts';
}
