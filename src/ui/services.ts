// What `app` hands to the UI, which can reach neither the simulation nor the art by itself.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CreatureKind } from '../content/creatures.ts';
import type { AbilityName } from '../content/spells.ts';
import type { Icon, SpriteName } from '../content/sprites.ts';
import type { CommandInput, Verdict } from '../protocol/commands.ts';
import type { Speed } from '../protocol/hud.ts';
import type { Setup } from '../protocol/setup.ts';
import type { Simulation } from '../protocol/simulation.ts';

export interface Actions {
  /** Starts a new world. The URL gives whatever the setup leaves out. */
  play: (setup: Partial<Setup>) => void;
  leave: () => void;
  togglePause: () => void;
  setSpeed: (speed: Speed) => void;
  toggleMenu: () => void;
  zoomBy: (steps: number) => void;
  follow: () => void;
  /** Uses an ability from its button. A spell that needs a target is armed for the next click. */
  choose: (ability: AbilityName) => void;
}

/** An icon, a creature's portrait, a part of the title screen, or a frame of a sprite such as `crop:4`. */
export type PictureName = Icon | CreatureKind | 'title' | 'logo' | `${SpriteName}:${number}`;

/** An image and its size in art pixels. */
export interface Bitmap {
  url: string;
  width: number;
  height: number;
}

type QueryName =
  'check' | 'checkAll' | 'pointAt' | 'pick' | 'inspect' | 'units' | 'buildings' | 'mapPicture' | 'mapMarks';

/** The simulation's methods that change nothing. They cross to its worker, so each answers with a promise. */
export type Queries = {
  [Name in QueryName]: (...args: Parameters<Simulation[Name]>) => Promise<ReturnType<Simulation[Name]>>;
};

export interface Services {
  actions: Actions;
  pictureOf: (name: PictureName) => Bitmap;
  /** Sends a command, and shows the reason in a toast if it is refused. */
  send: (command: CommandInput) => Promise<Verdict>;
  ask: Queries;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('This component must be inside <Page>.');
  return services;
}
