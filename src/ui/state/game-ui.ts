// All that the page shows. `app` writes the game's side of it, and components redraw when what they read changes.
import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Icon } from '../../art/icons/index.ts';
import type { Boon } from '../../content/boons.ts';
import { modeOf, stayedOn, type Mode } from '../../content/modes.ts';
import type { SpellName } from '../../content/spells.ts';
import type { Area, Point } from '../../core/maths.ts';
import type { Incident, SleepSummary } from '../../protocol/events.ts';
import type { Hud } from '../../protocol/hud.ts';
import type { Absence } from '../../protocol/saves.ts';
import type { Setup } from '../../protocol/setup.ts';
import { compact } from './compact.ts';
import { createInteraction, type Interaction, type PanelName } from './interaction.ts';
import { hostNameFor } from './party.ts';
import { createRoomState, type RoomState } from './room.ts';
import { createSavesState, type SavesState } from './saves.ts';

export type Tone = 'plain' | 'good' | 'warning' | 'blood';

export interface Notice {
  icon: Icon;
  tone: Tone;
  text: string;
  detail?: string;
  /** Toasts on one topic replace each other. Left out, the text is the topic. */
  topic?: string;
}

/** A notice on screen. A new serial plays its animation again. */
export interface ShownNotice extends Notice {
  serial: number;
}

/** What follows a night that went well. Defeat is not one of these: it follows from the world's outcome. */
export type Announcement = 'cleared' | 'survived' | 'dawn' | 'won' | 'boon' | 'woke' | 'raid';

/** What the player is told of a world that has been loaded. */
export interface Greeting {
  warning?: string;
  absence?: Absence;
}

/** The page's side of one game, from its start until another replaces it. */
export interface GameUi extends Interaction {
  serial: number;
  setup: Setup;
  /** Each update replaces it, so a value that is kept stays as it was. */
  hud: Signal<Hud>;
  /** The same, for components: one redraws only when a part that it has read changes. */
  live: Readonly<Hud>;
  /** The same, for counts of heads. A horde changes them faster than they can be read, so there it follows once a second. */
  counts: Readonly<Hud>;
  /** Whether the farm is in a room. A replay of one is not. */
  shared: ReadonlySignal<boolean>;
  /** There is one only for a guest. */
  hostName: ReadonlySignal<string | undefined>;
  /** The tiles on screen. */
  view: Signal<Area | undefined>;
  /** Whether the player has taken the camera from a fight that it would frame. */
  cameraTaken: Signal<boolean>;
  menuOpen: Signal<boolean>;
  /** At most one is open. */
  panel: Signal<PanelName | undefined>;
  /** Whether build mode is on. */
  building: Signal<boolean>;
  /** Whether the minimap shows. */
  minimap: Signal<boolean>;
  /** Those of the latest update. */
  incidents: Signal<Incident[]>;
  announcement: Signal<Announcement | 'greeting' | undefined>;
  greeting: Greeting;
  /** Whether the player has won a ready farm's night and stayed, which makes it a farm like a campaign's. */
  stayed: Signal<boolean>;
  mode: ReadonlySignal<Mode>;
  /** Whether the HUD has its fighting shape. */
  fighting: ReadonlySignal<boolean>;
  /** What the `woke` announcement tells. */
  night: Signal<SleepSummary | undefined>;
  /** The HUD as the player fell asleep, until they wake. */
  bedtime?: Hud;
  /** Whether the guide runs, and the place on the map that it points at. */
  guided: Signal<boolean>;
  landmark: Signal<Point | undefined>;
  /** The ids of the selected zombies. */
  selection: Signal<number[]>;
  /** The spell that the next click on the world casts. */
  armed: Signal<SpellName | undefined>;
  /** The spell whose button is under the pointer. */
  previewed: Signal<SpellName | undefined>;
  banner: Signal<ShownNotice | undefined>;
  toasts: Signal<ShownNotice[]>;
  /** Each rises when blows land or a relic fires, which starts a flash again. */
  playerBlows: Signal<number>;
  hutBlows: Signal<number>;
  relicFirings: Signal<Partial<Record<Boon, number>>>;
}

export interface PageState {
  screen: Signal<'title' | 'game'>;
  ui: Signal<GameUi | undefined>;
  saves: SavesState;
  room: RoomState;
}

const COUNTS_MS = 1000;

let serials = 0;

export function nextSerial(): number {
  return ++serials;
}

export function countEnemies({ enemies }: Hud): number {
  return Object.values(enemies).reduce((sum, count) => sum + count, 0);
}

export function isReplay({ hud }: GameUi): boolean {
  return hud.peek().replay !== null;
}

export function togglePanel({ panel }: GameUi, name: PanelName): void {
  panel.value = panel.value === name ? undefined : name;
}

export function createPageState(screen: 'title' | 'game'): PageState {
  return { screen: signal(screen), ui: signal(), saves: createSavesState(), room: createRoomState() };
}

/** It keeps in step with Endless Night's clock. A HUD that is paused, or has come to the end, is passed on at once. */
function slowed(hud: Signal<Hud>): ReadonlySignal<Hud> {
  const slow = signal(hud.peek());
  let passedAt = 0;
  hud.subscribe((latest) => {
    const isDue = performance.now() - passedAt >= COUNTS_MS || latest.endless?.seconds !== slow.peek().endless?.seconds;
    if (!isDue && !latest.clock.paused && latest.outcome === 'playing') return;
    passedAt = performance.now();
    slow.value = latest;
  });
  return slow;
}

function partsOf(hud: ReadonlySignal<Hud>): Readonly<Hud> {
  const parts: Partial<Record<keyof Hud, ReadonlySignal<unknown>>> = {};
  return new Proxy(hud.peek(), {
    get: (_, part: keyof Hud) => (parts[part] ??= computed(() => hud.value[part])).value,
  });
}

/** To close a victory's tally in any way is to stay, and so is to open a save that was made after one. */
function watchForStay(ui: GameUi): void {
  const { live, announcement, stayed, toasts } = ui;
  effect(() => {
    const { phase } = live.moon;
    if (stayed.value || announcement.value || phase === 'waiting' || phase === 'raging') return;
    stayed.value = true;
    // The farm's HUD would play them all again, the refusals of its own keys among them.
    toasts.value = [];
  });
}

function followBuildMode(ui: GameUi): void {
  const { building, selection } = ui;
  building.subscribe((on) => {
    ui.menu.value = undefined;
    if (on) ui.sidePanel.value = ui.held.value = undefined;
    else ui.blueprint.value = undefined;
    if (on) selection.value = [];
    else if (!ui.mode.value.farming) ui.held.value = 'spear';
  });
}

/** A farmer takes up the weapon for a blood moon. One who has stayed after a victory has seen the last of that wave. */
function armForFights(ui: GameUi): void {
  const { live, building, stayed, held, sidePanel } = ui;
  const isFighting = computed(
    () => !ui.mode.value.farming || (stayed.value ? live.moon.phase === 'raging' : live.calendar.bloodMoon),
  );
  isFighting.subscribe((fighting) => {
    if (fighting) {
      building.value = false;
      sidePanel.value = undefined;
      held.value = 'spear';
    } else if (held.value === 'spear') {
      held.value = undefined;
    }
  });
}

export function createGameUi(setup: Setup, first: Hud): GameUi {
  const hud = signal(first);
  const stayed = signal(false);
  const shared = computed(() => hud.value.party !== null && hud.value.replay === null);
  const ui: GameUi = {
    ...createInteraction(),
    serial: nextSerial(),
    setup,
    hud,
    live: partsOf(hud),
    counts: partsOf(modeOf(setup).horde ? slowed(hud) : hud),
    shared,
    hostName: computed(() => (shared.value ? hostNameFor(hud.value) : undefined)),
    view: signal(),
    cameraTaken: signal(false),
    menuOpen: signal(false),
    panel: signal(),
    building: signal(false),
    minimap: signal(true),
    incidents: signal([]),
    announcement: signal(),
    greeting: {},
    stayed,
    mode: computed(() => (stayed.value ? stayedOn(modeOf(setup)) : modeOf(setup))),
    fighting: computed(() => !compact.value && (!ui.mode.value.farming || ui.live.moon.phase === 'raging')),
    night: signal(),
    guided: signal(false),
    landmark: signal(),
    selection: signal([]),
    armed: signal(),
    previewed: signal(),
    banner: signal(),
    toasts: signal([]),
    playerBlows: signal(0),
    hutBlows: signal(0),
    relicFirings: signal({}),
  };
  if (modeOf(setup).oneNight) watchForStay(ui);
  followBuildMode(ui);
  armForFights(ui);
  return ui;
}
