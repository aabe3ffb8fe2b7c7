// A gamepad's buttons, and what each maker calls them.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { preference } from '../state/settings.ts';
import { BRANDS, type Brand, type PadButton } from './pad-layout.ts';

// prettier-ignore
const NAMES: Record<Brand, Partial<Record<PadButton, string>>> = {
  Xbox: { Start: 'Menu' },
  PlayStation: {
    A: 'Cross', B: 'Circle', X: 'Square', Y: 'Triangle', LB: 'L1', RB: 'R1', LT: 'L2', RT: 'R2',
    View: 'Share', Start: 'Options', LS: 'L3', RS: 'R3',
  },
  Nintendo: { LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', View: 'Minus', Start: 'Plus' },
};

export const padSettings = {
  /** Steam and many adapters pass every pad off as an Xbox one. */
  padBrand: preference<Brand | 'Auto'>('padBrand', v.picklist(['Auto', ...BRANDS]), 'Auto'),
  /** The share of a stick's travel in which it counts as at rest. */
  deadZone: preference('deadZone', v.pipe(v.number(), v.minValue(0.05), v.maxValue(0.6)), 0.2),
};

/** The `id` of the pad that was last used. */
export const padId = signal('');

/** By the USB vendor, which Chrome and Firefox each write in their own way, or by the name, which is all Safari gives. */
export function brandOf(id: string): Brand {
  const chosen = padSettings.padBrand.value;
  if (chosen !== 'Auto') return chosen;
  if (/(^|vendor: )0?54c|dual(sense|shock)|playstation/i.test(id)) return 'PlayStation';
  return /(^|vendor: )0?57e|joy-con|nintendo|^pro controller/i.test(id) ? 'Nintendo' : 'Xbox';
}

export const padBrand = computed(() => brandOf(padId.value));

/** A button or a chord as the player's own pad has it: "L2+Square". */
export function chordLabel(chord: string): string {
  const names = NAMES[padBrand.value];
  return chord.replace(/\w+/g, (button) => names[button as PadButton] ?? button);
}
