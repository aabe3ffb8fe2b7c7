// What `app` hands to the UI, which can reach neither the simulation nor the art by itself.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Icon } from '../../art/icons/index.ts';
import type { CreatureKind } from '../../content/creatures.ts';
import type { Necromancer } from '../../content/necromancers.ts';
import type { PlayerColour } from '../../content/party.ts';
import type { SpriteName } from '../../content/sprites.ts';
import type { Area, Point } from '../../core/maths.ts';
import type { CommandInput, Speed, Verdict } from '../../protocol/commands.ts';
import type { Setup } from '../../protocol/setup.ts';
import type { QueryName, Simulation } from '../../protocol/simulation.ts';
import type { RoomState } from './room.ts';
import type { DawnName, SavesState } from './saves.ts';

export interface GameControls {
  /** Starts a new world. The URL gives whatever the setup leaves out. */
  play: (setup: Partial<Setup>) => void;
  leave: () => void;
  togglePause: () => void;
  setSpeed: (speed: Speed) => void;
  toggleMenu: () => void;
  zoomBy: (steps: number) => void;
  follow: () => void;
  toggleStats: () => void;
  /** Runs the replay on screen flat out to its end. */
  skipReplay: () => void;
}

/** Where a walnut would fly if it were thrown now, and the tiles on screen. */
export interface Flight {
  from: Point;
  to: Point;
  view: Area;
}

/** The viewer's own character. */
export interface PlayerControls {
  /** Where they stand in the newest frame. */
  readonly position: Point;
  /** The tile cursor, or else the spot on the map under `lastPointer`. */
  readonly aim: Point | undefined;
  /** That of a walnut thrown now. */
  readonly flight: Flight;
  /** Where the pointer last was over the world, in CSS pixels. */
  lastPointer?: Point;
  /** Walks that way until told another. No direction stops. */
  walk: (direction: Point) => void;
}

/** All but `rename` show the player why they failed. */
export interface SaveActions {
  /** Reads the list of farms afresh. */
  list: () => void;
  continue: (id: string) => void;
  returnTo: (dawn: DawnName) => void;
  /** Rejects with the reason if the name will not do. */
  rename: (id: string, name: string) => Promise<void>;
  delete: (id: string) => void;
  save: () => void;
  exportInPlay: () => void;
  exportStored: (id: string) => void;
  exportReplay: () => void;
  /** Opens a save as a new farm, plays a replay, or adds a profile to this browser's. */
  import: (file: File) => void;
  exportProfile: () => void;
  /** Refuses any other kind of file. */
  importProfile: (file: File) => void;
}

/** `invite` and `join` say why they failed in `RoomState.failure`, and the rest in a toast. */
export interface RoomActions {
  /** Opens the game in play to others. */
  invite: () => void;
  /** Takes a code or a link, as the player typed it. The farm in play is saved first. */
  join: (invitation: string) => void;
  /** Goes on alone with a copy of the farm, or calls off a join. */
  leave: () => void;
  /** Resolves with whether the line was sent. */
  chat: (text: string) => Promise<boolean>;
  ping: (at: Point) => void;
  /** These two are the host's. */
  remove: (player: number) => void;
  setClosed: (closed: boolean) => void;
  /** Downloads the replay that led up to the latest repair, for a bug report. */
  exportRepairReplay: () => void;
}

/** An icon, a creature, a necromancer (or `mason/teal` in a seat's colour), a part of the title screen, or a frame such as `crop:4`. */
export type PictureName =
  Icon | CreatureKind | Necromancer | `${Necromancer}/${PlayerColour}` | 'title' | 'logo' | `${SpriteName}:${number}`;

/** An image and its size in art pixels. */
export interface Bitmap {
  url: string;
  width: number;
  height: number;
  /** From the top left to the point on which the world would stand it: line these up to stack pictures. */
  anchorX: number;
  anchorY: number;
}

/** The simulation's methods that change nothing. They cross to its worker, so each answers with a promise. */
export type Queries = {
  [Name in QueryName | 'askAll']: (
    ...args: Parameters<Simulation[Name]>
  ) => Promise<Awaited<ReturnType<Simulation[Name]>>>;
};

export interface Services {
  game: GameControls;
  player: PlayerControls;
  pictureOf: (name: PictureName) => Bitmap;
  /** Sends a command, and shows the reason in a toast if it is refused. */
  send: (command: CommandInput) => Promise<Verdict>;
  /** Sends a command, and says nothing if it is refused. */
  attempt: (command: CommandInput) => Promise<Verdict>;
  ask: Queries;
  room: RoomActions;
  roomState: RoomState;
}

export interface PageServices extends Services {
  saves: SaveActions;
  savesState: SavesState;
}

export const ServicesContext = createContext<PageServices | undefined>(undefined);

export function useServices(): PageServices {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('This component must be inside <Page>.');
  return services;
}
