// A player with only a gamepad. It stands in for `navigator.getGamepads`, and the rest goes by what the page shows.
import { expect, type Locator } from '@playwright/test';
import type { Point } from '../../src/core/maths.ts';
import { PAD_BUTTONS, type Chord, type PadButton } from '../../src/ui/input/pad-layout.ts';
import { LETTERS } from '../../src/ui/input/pad-state.ts';
import type { GamePage } from './game-page.ts';
import { bareRow, type Device } from './guide-driver.ts';
import { cursorTile } from './keys-alone.ts';

export const PAD_IDS = {
  xbox: 'Xbox 360 Controller (XInput STANDARD GAMEPAD)',
  playStation: 'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)',
  nintendo: 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)',
};

interface FakePad {
  id: string;
  mapping: string;
  connected: boolean;
  axes: number[];
  down: number[];
  polls: number;
}

declare global {
  interface Window {
    fakePad: FakePad;
  }
}

/** Runs in the page. As in a browser, the pad is a snapshot among empty slots. */
function installPad(): void {
  const pad: FakePad = { id: '', mapping: '', connected: false, axes: [0, 0, 0, 0], down: [], polls: 0 };
  window.fakePad = pad;
  navigator.getGamepads = () => {
    pad.polls++;
    const buttons = Array.from({ length: 17 }, (_, at) => ({
      pressed: pad.down.includes(at),
      value: Number(pad.down.includes(at)),
    }));
    return [null, pad.connected ? ({ ...pad, index: 1, buttons } as unknown as Gamepad) : null, null, null];
  };
}

const steps = (count: number, less: Chord, more: Chord) => Array<Chord>(Math.abs(count)).fill(count < 0 ? less : more);

export class Pad {
  readonly game: GamePage;
  private readonly held = new Set<PadButton>();

  constructor(game: GamePage) {
    this.game = game;
  }

  /** Call it before the page is opened. */
  static async for(game: GamePage): Promise<Pad> {
    await game.page.addInitScript(installPad);
    return new Pad(game);
  }

  async open(query: string): Promise<void> {
    await this.game.open(query);
    await this.plugIn();
    await this.press('LT');
  }

  plugIn(id = PAD_IDS.xbox, mapping = 'standard'): Promise<void> {
    return this.connect({ id, mapping, connected: true });
  }

  unplug(): Promise<void> {
    this.held.clear();
    return this.connect({ connected: false, down: [], axes: [0, 0, 0, 0] });
  }

  polls(): Promise<number> {
    return this.game.page.evaluate(() => window.fakePad.polls);
  }

  /** Each is down for one frame, so that none repeats on a slow machine. */
  press(...chords: Chord[]): Promise<void> {
    return this.play(chords.flatMap((chord) => [this.buttons(...(chord.split('+') as PadButton[])), this.buttons()]));
  }

  hold(button: PadButton): Promise<void> {
    this.held.add(button);
    return this.play([this.buttons()]);
  }

  letGo(button: PadButton): Promise<void> {
    this.held.delete(button);
    return this.play([this.buttons()]);
  }

  lean(left: [number, number], right: [number, number] = [0, 0]): Promise<void> {
    return this.play([{ axes: [...left, ...right] }, {}]);
  }

  /** Steers the focus to a control with the D-pad, trying first the ways in which it lies. */
  async focus(control: Locator): Promise<void> {
    await control.waitFor();
    await expect(this.game.page.locator('[data-settling]')).toHaveCount(0);
    const tried = await this.game.page.evaluateHandle(() => new Map<Element, number>());
    for (let presses = 0; presses < 80; presses++) {
      const button = await control.evaluate((wanted, visits): PadButton | undefined => {
        const from = document.activeElement!;
        if (from === wanted) return undefined;
        const panelOf = (element: Element) => element.closest('dialog, [role=dialog], .title');
        if (from.matches('#stage, body') || panelOf(from) !== panelOf(wanted)) return 'View';
        const [here, there] = [from.getBoundingClientRect(), wanted.getBoundingClientRect()];
        const gaps = {
          Up: here.top - there.bottom,
          Down: there.top - here.bottom,
          Left: here.left - there.right,
          Right: there.left - here.right,
        };
        const ways = (Object.keys(gaps) as (keyof typeof gaps)[]).sort((a, b) => gaps[b] - gaps[a]);
        const usable = ways.filter((way) => !from.matches('[type=range]') || way === 'Up' || way === 'Down');
        visits.set(from, (visits.get(from) ?? -1) + 1);
        return usable[visits.get(from)! % usable.length];
      }, tried);
      if (!button) return;
      await this.press(button);
    }
    throw new Error(`The D-pad never reaches ${String(control)}.`);
  }

  async choose(control: Locator | string): Promise<void> {
    await this.focus(typeof control === 'string' ? this.game.button(control) : control);
    await this.press('A');
  }

  /** From the list of all actions. */
  async pick(action: string): Promise<void> {
    await this.press('Y');
    await this.choose(this.game.page.locator('dialog:modal').locator(this.game.button(action)));
  }

  /** Fills in the field that has the focus, with the keyboard on screen, and enters it. */
  async type(text: string): Promise<void> {
    await this.press('A');
    let [x, y] = [0, 1];
    for (const letter of text) {
      const down = LETTERS.findIndex((row) => row.includes(letter));
      const across = LETTERS[down].indexOf(letter);
      await this.press(...steps(across - x, 'Left', 'Right'), ...steps(down - y, 'Up', 'Down'), 'A');
      [x, y] = [across, down];
    }
    await this.press('Start');
  }

  async moveCursor(to: Point): Promise<void> {
    const from = await cursorTile(this.game);
    const [x, y] = [Math.floor(to.x), Math.floor(to.y)];
    await this.press(...steps(x - from.x, 'Left', 'Right'), ...steps(y - from.y, 'Up', 'Down'));
    await expect.poll(() => cursorTile(this.game)).toEqual({ x, y });
  }

  private buttons(...more: PadButton[]): Partial<FakePad> {
    return { down: [...this.held, ...more].map((button) => PAD_BUTTONS.indexOf(button)) };
  }

  /** A state a frame. */
  private play(states: Partial<FakePad>[]): Promise<void> {
    return this.game.page.evaluate(async (all) => {
      for (const state of all) {
        const { polls } = Object.assign(window.fakePad, state);
        do await new Promise(requestAnimationFrame);
        while (window.fakePad.polls === polls);
      }
    }, states);
  }

  private connect(state: Partial<FakePad>): Promise<void> {
    return this.game.page.evaluate((changed) => {
      const gamepad = Object.assign(window.fakePad, changed);
      dispatchEvent(Object.assign(new Event(`gamepad${gamepad.connected ? '' : 'dis'}connected`), { gamepad }));
    }, state);
  }
}

/**
 * The controls of the top panel, or else of the HUD, that no presses of the D-pad lead to. Those are hundreds, so it runs
 * the game's poll itself and waits for no frame.
 */
export async function unreachedByDpad(pad: Pad): Promise<string[]> {
  const { page } = pad.game;
  await expect(page.locator('[data-settling]')).toHaveCount(0);
  await pad.plugIn();
  await pad.press('LT');
  return page.evaluate(async () => {
    const { fakePad } = window;
    const request = window.requestAnimationFrame.bind(window);
    const poll = await new Promise<FrameRequestCallback>((found) => {
      window.requestAnimationFrame = (callback) =>
        request((now) => {
          const { polls } = fakePad;
          callback(now);
          if (fakePad.polls > polls) found(callback);
        });
    });
    window.requestAnimationFrame = () => 0;
    function press(button: number) {
      for (fakePad.down of [[button], []]) poll(performance.now());
    }

    const before = document.activeElement as HTMLElement;
    if (before.matches('#stage, body')) press(8);
    const panelOf = (element: Element) => element.closest('dialog, [role=dialog], .title');
    const panel = panelOf(document.activeElement!);
    const reached = new Set([document.activeElement as HTMLElement]);
    for (const control of reached) {
      // Left and right would move a slider, or turn the page.
      for (const button of control.matches('[type=range], [role=tab]') ? [12, 13] : [12, 13, 14, 15]) {
        control.focus();
        press(button);
        reached.add(document.activeElement as HTMLElement);
      }
    }
    const unreached = [
      ...document.querySelectorAll<HTMLElement>('#page :is(button, input, select, summary, a, [tabindex])'),
    ]
      .filter(
        (each) => panelOf(each) === panel && each.tabIndex >= 0 && !each.matches(':disabled') && each.checkVisibility(),
      )
      .filter((each) => !reached.has(each));

    window.requestAnimationFrame = request;
    before.focus();
    dispatchEvent(new PointerEvent('pointermove'));
    return unreached.map((each) => each.ariaLabel ?? (each.textContent || each.outerHTML).slice(0, 40));
  });
}

export function padAlone(pad: Pad): Device {
  const { game } = pad;
  async function toWorld() {
    if (!(await game.page.locator('#stage:focus').count())) await pad.press('B');
  }
  return {
    async press(control) {
      if (!(await game.page.evaluate(() => window.fakePad.connected))) {
        await pad.plugIn();
        await pad.press('A');
      }
      await pad.choose(control);
    },
    useMarked: () => toWorld().then(() => pad.press('RB', 'A')),
    openMenuOfMarked: () => toWorld().then(() => pad.press('RB', 'X')),
    async lay(tiles) {
      const start = await bareRow(game, tiles);
      await pad.moveCursor(start);
      await pad.hold('A');
      await pad.moveCursor({ x: start.x + tiles - 1, y: start.y });
      await pad.letGo('A');
    },
    throwWalnut: () => pad.press('LT+A'),
    strikeNearest: () => pad.press('RT'),
  };
}
