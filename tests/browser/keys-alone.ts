// A player with no pointer, who goes by what the page shows.
import { expect, type Locator } from '@playwright/test';
import type { Point } from '../../src/core/maths.ts';
import type { GamePage } from './game-page.ts';
import { bareRow, type Device } from './guide-driver.ts';

/** More than the HUD and any panel have between them. */
const MOST_TAB_STOPS = 80;

export async function type({ page }: GamePage, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Tabs to a control by the shorter way round, and presses it. */
export async function tabAndPress(game: GamePage, control: Locator): Promise<void> {
  for (let stops = 0; stops < MOST_TAB_STOPS; stops++) {
    const key = await control.evaluate((wanted) => {
      const from = document.activeElement!;
      if (from === wanted) return 'Enter';
      return from.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
    });
    await type(game, key);
    if (key === 'Enter') return;
  }
  throw new Error(`Tab never reaches ${String(control)}.`);
}

export function cursorTile({ page }: GamePage): Promise<Point> {
  return page.locator('.tile-cursor').evaluate(({ style }) => ({
    x: Math.floor(Number(style.getPropertyValue('--map-x'))),
    y: Math.floor(Number(style.getPropertyValue('--map-y'))),
  }));
}

export async function moveCursor(game: GamePage, to: Point): Promise<void> {
  const from = await cursorTile(game);
  const [x, y] = [Math.floor(to.x), Math.floor(to.y)];
  const steps = (count: number, less: string, more: string) =>
    Array<string>(Math.abs(count)).fill(count < 0 ? less : more);
  await type(game, ...steps(x - from.x, 'ArrowLeft', 'ArrowRight'), ...steps(y - from.y, 'ArrowUp', 'ArrowDown'));
  await expect.poll(() => cursorTile(game)).toEqual({ x, y });
}

export function keysAlone(game: GamePage): Device {
  const hotkeys = new Map([
    [String(game.button('Build')), 'KeyB'],
    [String(game.button('Water Bucket')), 'Digit4'],
  ]);
  return {
    press(control) {
      const hotkey = hotkeys.get(String(control));
      return hotkey ? type(game, hotkey) : tabAndPress(game, control);
    },
    useMarked: () => type(game, 'Period', 'Enter'),
    openMenuOfMarked: () => type(game, 'Period', 'KeyO'),
    async lay(tiles) {
      const start = await bareRow(game, tiles);
      await moveCursor(game, start);
      await type(game, 'KeyU');
      await moveCursor(game, { x: start.x + tiles - 1, y: start.y });
      await type(game, 'KeyU');
    },
    throwWalnut: () => type(game, 'KeyQ'),
    strikeNearest: () => type(game, 'Slash', 'Enter'),
  };
}
