import './styles/font.css';
import './styles/base.css';
import type { JSX } from 'preact';
import { Dialogs } from './dialogs/dialogs.tsx';
import { HeadsUp } from './hud/heads-up.tsx';
import { ServicesContext, type Services } from './services.ts';
import type { PageState } from './state.ts';
import { Title } from './title.tsx';

interface PageProps {
  state: PageState;
  services: Services;
  /** The week that the title screen offers first. */
  firstWeek: number;
}

/** Everything that lies over the stage. */
export function Page({ state, services, firstWeek }: PageProps): JSX.Element {
  const round = state.round.value;
  return (
    <ServicesContext.Provider value={services}>
      {state.screen.value === 'title' ? (
        <Title firstWeek={firstWeek} />
      ) : round ? (
        <div key={round.serial}>
          <HeadsUp round={round} />
          <Dialogs round={round} />
        </div>
      ) : (
        <p class="waiting">Waking the dead…</p>
      )}
    </ServicesContext.Provider>
  );
}
