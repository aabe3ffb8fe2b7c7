// Fits the document to the window, the player's hands and their settings.
import { effect } from '@preact/signals';
import { compact } from '../ui/state/compact.ts';
import { touching } from '../ui/state/screen.ts';
import { settings } from '../ui/state/settings.ts';
import { measureTextSizes } from '../ui/state/text-sizes.ts';
import { applyPalette } from './pictures.ts';

/** The least room for the whole HUD, in rem. */
const ROOMY = { width: 68, height: 38 };

export function keepAppearance(page: HTMLElement): void {
  const root = document.documentElement;

  const remPixels = (): number => parseFloat(getComputedStyle(root).fontSize);

  function tryTextSizes(): void {
    const chosen = root.style.getPropertyValue('--text-scale');
    measureTextSizes((scale) => {
      root.style.setProperty('--text-scale', String(scale));
      return remPixels();
    });
    root.style.setProperty('--text-scale', chosen);
  }

  function fit(): void {
    const rem = remPixels();
    compact.value = touching.peek() || innerWidth < ROOMY.width * rem || innerHeight < ROOMY.height * rem;
    page.classList.toggle('compact', compact.peek());
  }

  // The body's padding is in rem, so its content box changes with the text's size as well as with the window's.
  new ResizeObserver(fit).observe(document.body);
  addEventListener('resize', tryTextSizes);
  tryTextSizes();
  touching.subscribe((on) => {
    page.classList.toggle('touch', on);
    fit();
  });
  // Not at the press, or the layout would change under a finger before its button was clicked.
  document.body.addEventListener('click', ({ pointerType }) => {
    if (pointerType) touching.value = pointerType === 'touch';
  });
  effect(() => root.style.setProperty('--text-scale', String(settings.textScale.value)));
  effect(() => applyPalette(root, settings.palette.value));
}
