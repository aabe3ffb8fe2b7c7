import './styles/font.css';
import './styles/base.css';
import './styles/motion.css';
import type { JSX } from 'preact';
import { Dialogs } from './dialogs/dialogs.tsx';
import { HeadsUp } from './hud/heads-up.tsx';
import { SaveStatus } from './saves/save-status.tsx';
import { ServicesContext, type PageServices } from './services.ts';
import { settings } from './settings.ts';
import type { PageState } from './state.ts';
import type { Offer } from './title/offer.ts';
import { Title } from './title/title.tsx';

interface PageProps {
  state: PageState;
  services: PageServices;
  offer: Offer;
}

/** Everything that lies over the stage. */
export function Page({ state, services, offer }: PageProps): JSX.Element {
  const round = state.round.value;
  return (
    <ServicesContext.Provider value={services}>
      {state.screen.value === 'title' ? (
        <Title offer={offer} />
      ) : round ? (
        <div key={round.serial} class={settings.reducedMotion.value ? 'reduced-motion' : ''}>
          <HeadsUp round={round} />
          <Dialogs round={round} />
        </div>
      ) : (
        <p class="waiting">Waking the dead…</p>
      )}
      <SaveStatus />
    </ServicesContext.Provider>
  );
}
