// The page's entry: it wires the simulation, the stage, the UI and the input together.
import { render } from 'preact';
import { TINTS } from '../content/tints.ts';
import { openStage } from '../engine/drawing.ts';
import { Failure } from '../ui/screens/failure.tsx';
import { Page } from '../ui/screens/page.tsx';
import { createPageState } from '../ui/state/game-ui.ts';
import { choosePlayerName } from '../ui/state/player-name.ts';
import { followStoredProfile } from '../ui/state/player-profile.ts';
import { settings } from '../ui/state/settings.ts';
import { keepAppearance } from './appearance.ts';
import { loadAtlas } from './atlas.ts';
import { createConsole, type Running } from './console.ts';
import { createGameControls } from './game-controls.ts';
import { Game } from './game.ts';
import { guardAgainstDoubleClicks } from './input/double-click.ts';
import { listen, type Input } from './input/listen.ts';
import { keepOffline } from './offline.ts';
import { Outage } from './outage.tsx';
import { recolouringFor } from './palettes.ts';
import { cutPicturesFrom, setTabIcon } from './pictures.ts';
import { earnDeeds } from './profile/earning.ts';
import { inheritFarms, inheritScores } from './profile/inheritance.ts';
import { remembered } from './reload.ts';
import { createRoomActions } from './room-actions.ts';
import { createSaveActions } from './saves/actions.ts';
import { scheduleSaves } from './saves/autosave.ts';
import { Farms } from './saves/farms.ts';
import { download, listenForDrops } from './saves/files.ts';
import { Saver } from './saves/saver.ts';
import { createServices } from './services.ts';
import { soundAtFirstGesture } from './sound.ts';
import { StatsPanels } from './stats-panels.ts';
import { readUrlOptions } from './url-options.ts';
import { WorkerLost } from './worker/connect.ts';
import { WorkerSupervisor } from './worker/supervisor.ts';

const container = document.getElementById('stage')!;
const page = document.getElementById('page')!;

/** Rejects with the first thing that goes wrong for good. */
const failure = Promise.withResolvers<never>();
/** How long a last save may take before a failed page gives up on it. */
const LAST_SAVE_MS = 3000;
/** Aborts then, to stop whatever is still running. */
const life = new AbortController();
/** It outlasts a failure, so that a farm which storage would not take can still be exported. */
let saver: Saver | undefined;

/** For work without which there is no game. A lost worker is no such failure, because another takes its place. */
function insist(work: Promise<void>): void {
  work.catch((error: unknown) => error instanceof WorkerLost || failure.reject(error));
}

async function open(): Promise<Running> {
  const address = readUrlOptions(location.search);
  const supervisor = new WorkerSupervisor();
  life.signal.addEventListener('abort', () => supervisor.close());

  const stats = new StatsPanels(supervisor.simulation);
  let input: Input | undefined = undefined;
  const outage = new Outage(life.signal);
  const atlas = loadAtlas();
  const stage = await openStage({
    tints: TINTS,
    atlas,
    container,
    renderer: address.renderer,
    // A script that steps a paused game should get the same picture on any machine.
    adaptive: !address.paused,
    beforeDraw(seconds) {
      stats.beginFrame();
      input?.update(seconds);
    },
    afterDraw: () => stats.endFrame(),
    onOutage: (cause) => (cause ? outage.begin(cause) : outage.end()),
    onFailure(cause) {
      const timeUp = new Promise((resolve) => setTimeout(resolve, LAST_SAVE_MS));
      void Promise.race([saver?.autosave(), timeUp]).then(() => failure.reject(new Error(cause)));
    },
  });
  failure.promise.catch(() => stage.dispose());
  cutPicturesFrom(await atlas);
  life.signal.throwIfAborted();
  settings.reducedMotion.subscribe((reduced) => (stage.reducedMotion = reduced));
  settings.lightEffects.subscribe((light) => (stage.lightEffects = light));
  settings.palette.subscribe((palette) => stage.recolour(recolouringFor(palette)));

  followStoredProfile(life.signal);
  inheritScores();
  const name = remembered().room?.name ?? address.name;
  if (name !== undefined) choosePlayerName(name);
  const state = createPageState(address.skipsTitle ? 'game' : 'title');
  const game = new Game({ supervisor, stage, state, address });
  saver = new Saver(game, state.saves);
  const farms = new Farms(game, saver, state, address);
  const services = createServices(game, createGameControls(game, farms, stats, insist), {
    room: createRoomActions(game, farms),
    roomState: state.room,
  });
  const saves = createSaveActions(game, farms, saver, state.saves);
  outage.play = { game, save: () => void saver?.autosave(), exportFarm: saves.exportInPlay };
  scheduleSaves(game, saver, life.signal);
  earnDeeds(game, life.signal);
  listenForDrops(saves.import, life.signal);
  soundAtFirstGesture(game, state.room, life.signal);

  // The input lasts as long as its worker, so that no gesture is left waiting for an answer from a dead one.
  function listenToPlayer(): void {
    input = listen({ container, game, services, signal: supervisor.signal });
  }
  listenToPlayer();
  insist(farms.openAddress());
  supervisor
    .replaceFailedWorkers((again) => {
      listenToPlayer();
      insist(farms.recover(again));
    })
    .catch(failure.reject);

  page.replaceChildren();
  const pageServices = { ...services, saves, savesState: state.saves };
  render(<Page state={state} services={pageServices} offer={address.offer} />, page);

  // A worker that fails before the first world is shown queues the start of its successor.
  for (let awaited; awaited !== game.settled;) await (awaited = game.settled);
  life.signal.throwIfAborted();
  void inheritFarms(game);
  return { game, farms, saver, room: state.room };
}

failure.promise.catch((error: unknown) => {
  life.abort(error);
  render(null, page);
  page.replaceChildren();
  const { isUnsaved, latest, name } = saver?.writer ?? {};
  const exportUnsaved = isUnsaved && latest ? () => download(latest.bytes, 'save', name) : undefined;
  render(
    <Failure cause={error instanceof Error ? error.message : String(error)} exportUnsaved={exportUnsaved} />,
    page,
  );
});

keepAppearance(page);
setTabIcon();
guardAgainstDoubleClicks(life.signal);
const opening = open();
opening.then(keepOffline, failure.reject);
window.gravemoon = createConsole(opening, life.signal);
