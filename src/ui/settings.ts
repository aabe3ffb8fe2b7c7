// The player's preferences, which outlast a round and, where the browser allows it, the visit.
import { signal, type Signal } from '@preact/signals';

function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // A browser that blocks storage throws at the first touch.
    return null;
  }
}

const keyOf = (name: string): string => `gravemoon.${name}`;

function preference(name: string, fallback: boolean): Signal<boolean> {
  const kept = recall(keyOf(name));
  return signal(kept === null ? fallback : kept === 'true');
}

export const settings = {
  edgeScrolling: preference('edgeScrolling', false),
  nameplates: preference('nameplates', false),
  reducedMotion: preference('reducedMotion', matchMedia('(prefers-reduced-motion: reduce)').matches),
};

export type SettingName = keyof typeof settings;

/** Only a choice is kept, so that a setting left alone goes on following the system's. */
export function chooseSetting(name: SettingName, value: boolean): void {
  settings[name].value = value;
  try {
    localStorage.setItem(keyOf(name), String(value));
  } catch {
    // The choice still holds for this visit.
  }
}
