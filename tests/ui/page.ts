// The game's screen in a document with no layout and no stage, against a real simulation in the same process.
// A file that uses it starts with `// @vitest-environment happy-dom`.
import { cleanup, configure, render, waitFor, within } from '@testing-library/preact';
import { userEvent } from '@testing-library/user-event';
import { h } from 'preact';
import { expect, onTestFinished } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { applyUpdate } from '../../src/ui/news/news.ts';
import { GameScreen } from '../../src/ui/screens/game.tsx';
import { createGameUi } from '../../src/ui/state/game-ui.ts';
import { createRoomState } from '../../src/ui/state/room.ts';
import { createSavesState } from '../../src/ui/state/saves.ts';
import { ServicesContext } from '../../src/ui/state/services.ts';

const PATIENCE = { timeout: 10_000, interval: 5 };
export const BLANK = { url: 'data:,', width: 1, height: 1, anchorX: 0, anchorY: 0 };
export const MARKUP = '<img src=x>';

configure({
  asyncUtilTimeout: PATIENCE.timeout,
  defaultHidden: true,
  getElementError: (message) => new Error(message),
});

/** Expects something of a reading, which is taken again until the page has caught up. */
export const soon = (read, message?) => expect.poll(read, { ...PATIENCE, message });

/** The one element with a role, and with a name if one is given. A miss in `getByRole` lists the whole page, at each poll. */
export function the(role, name?, scope = document.body) {
  const found = within(scope).queryByRole(role, { name });
  if (!found) throw new Error(`There is no ${role}${name ? ` named ${name}` : ''}.`);
  return found;
}

export const all = (role, name?, scope = document.body) => within(scope).queryAllByRole(role, { name });
export const textOf = (role, name?) => soon(() => the(role, name).textContent);
export const textAt = (selector) => soon(() => document.querySelector(selector).textContent);
export const itemsOf = (role, name) =>
  soon(() => all('listitem', undefined, the(role, name)).map((item) => item.textContent));
export const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

/** By its whole name, or by its label where the name goes on with a key, a count or a price. */
export function button(name) {
  return the('button', typeof name === 'string' ? (whole, { dataset }) => [whole, dataset.label].includes(name) : name);
}

export const isGreyed = (control) => control.matches(':disabled, [aria-disabled=true]');

/** Waits for a control to be there and usable, and clicks it. A name alone means a button. */
export async function click(control) {
  const usable = await waitFor(() => {
    const found = typeof control === 'function' ? control() : button(control);
    expect(isGreyed(found), `${control} is greyed`).toBe(false);
    return found;
  });
  await userEvent.click(usable);
}

export const openTab = (label) => click(() => the('tab', new RegExp(`^${label}`)));

export async function expectNameAsText(role, name) {
  await textOf(role, name).toContain(MARKUP);
  expect(document.querySelector('img[src="x"]')).toBeNull();
}

/** Starts a paused game from a URL's parameters, and shows it. Cheats only set the scene. `loopOf` makes a world of its own. */
export async function openGame(parameters = {}, { room = {}, loopOf } = {}) {
  const simulation = hostSimulation(1, () => Promise.reject(new Error('One core needs no helper.')));
  const setup = readSetup({ scenario: 'campaign', ...parameters });
  let ui;
  const onUpdate = (update) => applyUpdate((ui ??= createGameUi(setup, update.changed)), structuredClone(update));
  await (loopOf ? simulation.play(loopOf(setup), setup, onUpdate) : simulation.start(setup, onUpdate));
  const roomState = createRoomState();

  /** Each message that the page has sent, as [method, ...arguments]. They are copied both ways, as a worker's are. */
  const messages = [];
  const worker = new Proxy(simulation, {
    get:
      (_, method) =>
      async (...args) => {
        messages.push([method, ...args]);
        return structuredClone(await simulation[method](...structuredClone(args)));
      },
  });
  const controls = { togglePause: () => (ui.live.clock.paused ? simulation.resume() : simulation.pause()) };
  const services = {
    ...createServices({ simulation: worker, ui, stage: {} }, controls, { room, roomState }),
    pictureOf: () => BLANK,
    savesState: createSavesState(),
    saves: {},
  };
  render(h(ServicesContext.Provider, { value: services }, h(GameScreen, { ui })));
  onTestFinished(() => {
    cleanup();
    void simulation.pause();
  });

  const cheat = (name, ...args) => simulation.cheat(name, args);
  return {
    ui,
    simulation,
    messages,
    roomState,
    cheat,
    send: (command) => expect(simulation.send(command)).toEqual({ ok: true }),
    stock: (item) => simulation.report().inventory[item],
    /** Zombies beside the player, by their ids. */
    grow: (...kinds) => kinds.map((kind) => cheat('spawn', kind, ui.live.player.x, ui.live.player.y + 1)),
    enrich(...items) {
      cheat('setLevel', 20);
      for (const item of items) cheat('give', item, 1000);
    },
    /** Builds each on the first place near the hut that will take it. */
    build(...types) {
      const [{ x, y }] = simulation.buildings('necromancers_hut');
      const sites = Array.from({ length: 400 }, (_, at) => ({
        x: x - 10 + (at % 20),
        y: y - 10 + Math.floor(at / 20),
      }));
      for (const buildingType of types) {
        expect(sites.some((site) => simulation.send({ type: 'PLACE_BUILDING', buildingType, ...site }).ok)).toBe(true);
      }
      simulation.step(1600);
    },
    /** Skips to just before an hour, and lives through it. */
    reach: (time) => {
      cheat('setTime', { ...time, hour: time.hour - 0.001 });
      simulation.step(3);
    },
  };
}
