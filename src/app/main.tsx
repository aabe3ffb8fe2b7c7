// The page's entry: it wires the simulation, the stage, the UI and the input together.
import { render } from 'preact';
import { Failure } from '../ui/failure.tsx';
import { Page } from '../ui/page.tsx';
import { settings } from '../ui/settings.ts';
import { createPageState } from '../ui/state.ts';
import { createActions } from './actions.ts';
import { readAddress } from './address.ts';
import { connect } from './connect.ts';
import { createConsole } from './console.ts';
import { Game } from './game.ts';
import { listen, type Input } from './input/listen.ts';
import { Orders } from './input/orders.ts';
import { applyPalette, setTabIcon } from './pictures.ts';
import { createServices } from './services.ts';
import { openStage } from './stage.ts';
import { StatsPanels } from './stats-panels.ts';

const container = document.getElementById('stage')!;
const page = document.getElementById('page')!;

/** Rejects with the first thing that goes wrong for good. */
const failure = Promise.withResolvers<never>();
const fail = (cause: string): void => failure.reject(new Error(cause));
/** Aborts then, to stop whatever is still running. */
const life = new AbortController();

async function open(): Promise<Game> {
  const address = readAddress(location.search);
  const { simulation, failed, close } = connect();
  life.signal.addEventListener('abort', close);
  void failed.then((cause) => fail(`The simulation's worker failed. ${cause}`));

  const stats = new StatsPanels(simulation);
  let input: Input | undefined = undefined;
  const stage = await openStage({
    container,
    renderer: address.renderer,
    // A script that steps a paused game should get the same picture on any machine.
    adaptive: !address.paused,
    beforeDraw(seconds) {
      stats.beginFrame();
      input?.update(seconds);
    },
    afterDraw: () => stats.endFrame(),
    onFailure: fail,
  });
  failure.promise.catch(() => stage.dispose());
  life.signal.throwIfAborted();
  settings.reducedMotion.subscribe((reduced) => (stage.reducedMotion = reduced));

  const state = createPageState(address.skipsTitle ? 'game' : 'title');
  const game = new Game({ simulation, stage, state, address, onFailure: failure.reject });
  const orders = new Orders(game);
  const actions = createActions(game, orders);
  const services = createServices(game, actions);
  input = listen({ container, game, orders, actions, toggleStats: () => stats.toggle(), signal: life.signal });

  page.replaceChildren();
  render(<Page state={state} services={services} offer={address.offer} />, page);
  await (address.skipsTitle ? game.play(address.setup) : game.warmUp());
  return game;
}

failure.promise.catch((error: unknown) => {
  life.abort(error);
  render(null, page);
  page.replaceChildren();
  render(<Failure cause={error instanceof Error ? error.message : String(error)} />, page);
});

applyPalette(document.documentElement);
setTabIcon();
const opening = open();
opening.catch(failure.reject);
window.gravemoon = createConsole(opening, failure.promise);
