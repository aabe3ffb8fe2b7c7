// What `app` hands to the UI, which can reach neither the simulation nor the art by itself.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CreatureKind } from '../content/creatures.ts';
import type { AbilityName } from '../content/spells.ts';
import type { Icon } from '../content/sprites.ts';
import type { Speed } from '../protocol/hud.ts';

export interface Actions {
  /** Starts the scenario afresh in a week. */
  play: (week: number) => void;
  leave: () => void;
  togglePause: () => void;
  setSpeed: (speed: Speed) => void;
  toggleMenu: () => void;
  zoomBy: (steps: number) => void;
  follow: () => void;
  /** Uses an ability from its button. A spell that needs a target is armed for the next click. */
  choose: (ability: AbilityName) => void;
}

export type PictureName = Icon | CreatureKind | 'title' | 'logo';

/** An image and its size in art pixels. */
export interface Bitmap {
  url: string;
  width: number;
  height: number;
}

export interface Services {
  actions: Actions;
  pictureOf: (name: PictureName) => Bitmap;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('This component must be inside <Page>.');
  return services;
}
