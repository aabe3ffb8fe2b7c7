import type { JSX } from 'preact';
import { GamepadLayer } from '../overlays/gamepad.tsx';
import { RoomStatus } from '../overlays/room-status.tsx';
import { SaveStatus } from '../overlays/save-status.tsx';
import type { PageState } from '../state/game-ui.ts';
import { ServicesContext, type PageServices } from '../state/services.ts';
import { GameScreen } from './game.tsx';
import type { Offer } from './title/offer.ts';
import { Title } from './title/title.tsx';
import '../styles.css';

interface PageProps {
  state: PageState;
  services: PageServices;
  offer: Offer;
}

/** Everything that lies over the stage. */
export function Page({ state, services, offer }: PageProps): JSX.Element {
  const ui = state.ui.value;
  return (
    <ServicesContext.Provider value={services}>
      {state.screen.value === 'title' ? (
        <Title offer={offer} />
      ) : ui ? (
        <GameScreen key={ui.serial} ui={ui} />
      ) : (
        <p class="waiting">Waking the dead…</p>
      )}
      <RoomStatus ui={state.screen.value === 'game' ? ui : undefined} />
      <SaveStatus />
      <GamepadLayer />
    </ServicesContext.Provider>
  );
}
