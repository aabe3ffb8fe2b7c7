// The player's preferences, which outlast a round and, where the browser allows it, the visit.
import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { isHandheld } from './screen.ts';

const keyOf = (name: string): string => `gravemoon.${name}`;

/** For each setting, what takes up any change to its stored value. */
const readers: (() => void)[] = [];
/** What this tab last read or wrote under each name. A choice that could not be stored holds until that changes. */
const lastStored = new Map<string, string | null>();

function storedText(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    // A browser that blocks storage throws at the first touch.
    return null;
  }
}

/** What was kept under a name, as JSON, or else the fallback if that is missing or does not fit the schema. */
export function preference<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): Signal<Value> {
  const setting = signal(fallback);
  const stored = v.fallback(v.pipe(v.string(), v.parseJson(), schema), () => fallback);
  function read(): void {
    const text = storedText(name);
    if (text !== lastStored.get(name)) setting.value = v.parse(stored, text);
    lastStored.set(name, text);
  }
  read();
  readers.push(read);
  return setting;
}

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const VolumesSchema = v.object({ master: share, effects: share, ambience: share, music: share });

export const TEXT_SCALES = [1, 1.25, 1.5, 2] as const;
export const PALETTES = ['standard', 'red-green', 'blue-yellow'] as const;

const preferences = {
  textScale: preference('textScale', v.picklist(TEXT_SCALES), 1),
  palette: preference('palette', v.picklist(PALETTES), 'standard'),
  lightEffects: preference('lightEffects', v.boolean(), isHandheld()),
  fightCamera: preference('fightCamera', v.boolean(), true),
  edgeScrolling: preference('edgeScrolling', v.boolean(), false),
  nameplates: preference('nameplates', v.boolean(), false),
  reducedMotion: preference('reducedMotion', v.boolean(), matchMedia('(prefers-reduced-motion: reduce)').matches),
  muted: preference('muted', v.boolean(), false),
  volumes: preference('volumes', VolumesSchema, { master: 0.9, effects: 0.9, ambience: 0.9, music: 0.9 }),
};

export type SettingName = keyof typeof preferences;
export type Settings = { [Name in SettingName]: (typeof preferences)[Name]['value'] };
/** Those that are on or off. */
export type SwitchName = { [Name in SettingName]: Settings[Name] extends boolean ? Name : never }[SettingName];

export const settings: { [Name in SettingName]: Signal<Settings[Name]> } = preferences;

export function chooseSetting<Name extends SettingName>(name: Name, value: Settings[Name]): void {
  settings[name].value = value;
  storePreference(name, value);
}

/** Only a choice is kept, so that a setting left alone goes on following the system's. */
export function storePreference(name: string, value: unknown): void {
  try {
    const text = JSON.stringify(value);
    localStorage.setItem(keyOf(name), text);
    lastStored.set(name, text);
  } catch {
    // The choice still holds for this visit.
  }
}

/** Takes up what other tabs choose. The keys are stored as one, so a tab that fell behind would erase another's. */
export function followOtherTabs(until: AbortSignal): void {
  const readAll = (): void => readers.forEach((read) => read());
  readAll();
  // A page that waits behind the Back button is told of nothing until it is shown again.
  for (const type of ['storage', 'pageshow']) addEventListener(type, readAll, { signal: until });
}
