// Joins the game to its sound, none of which is loaded before the player's first gesture.
import { effect, type ReadonlySignal } from '@preact/signals';
import type { Mixer } from '../audio/mixer.ts';
import { SAMPLE_RATE } from '../audio/synth/recipe.ts';
import { BUILDINGS } from '../content/structures.ts';
import { toast } from '../ui/state/notices.ts';
import type { RoomState } from '../ui/state/room.ts';
import { settings } from '../ui/state/settings.ts';
import type { Game } from './game.ts';
import { WorkerLost } from './worker/connect.ts';

const FOLLOW_MS = 250;
/** A browser lets sound start within these. `padpress` is the game's own, for a gamepad's button. */
const GESTURES = ['pointerup', 'keydown', 'padpress'];

function isAudible(): boolean {
  return !settings.muted.value && !document.hidden;
}

async function grind(game: Game, mixer: Mixer): Promise<void> {
  const [hud, view] = [game.ui?.hud.value, game.ui?.view.value];
  if (!hud || !view || hud.clock.paused || hud.sleep || hud.outcome === 'lost') return;
  const types = hud.typesBuilt.filter((type) => BUILDINGS[type].works);
  try {
    mixer.grind((await Promise.all(types.map((type) => game.simulation.buildings(type)))).flat(), view);
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
  }
}

/** Plays a cue as a list gains an item. Returns what stops it. */
function onArrival(list: ReadonlySignal<{ serial: number }[]>, play: () => void): () => void {
  let known = list.peek();
  return list.subscribe((items) => {
    if (items.some(({ serial }) => known.every((old) => old.serial !== serial))) play();
    known = items;
  });
}

async function playGame(game: Game, room: RoomState, context: AudioContext, signal: AbortSignal): Promise<void> {
  const { Mixer, GRIND_SECONDS } = await import('../audio/mixer.ts');
  if (signal.aborted) return;
  const mixer = new Mixer(context);
  // What is started on a stopped clock would all sound at once when it went on.
  const live = (): Mixer | undefined => (isAudible() && context.state === 'running' ? mixer : undefined);

  const follow = (): void => live()?.follow(game.ui?.hud.value, settings.volumes.value);
  follow();
  context.addEventListener('statechange', follow, { signal });
  const timers = [
    setInterval(follow, FOLLOW_MS),
    setInterval(() => live() && void grind(game, mixer), GRIND_SECONDS * 1000),
  ];
  game.listeners.push((update) => live()?.hear(update, game.ui?.view.value));

  function onPress({ type, target }: Event): void {
    const control = type === 'click' ? 'button' : 'input[type=range]';
    if (target instanceof Element && target.closest(control)) live()?.play({ cue: 'click' });
  }
  for (const type of ['click', 'change']) addEventListener(type, onPress, { capture: true, signal });

  let lastRefusal = 0;
  const stopRefusals = effect(() => {
    const serial = game.ui?.toasts.value.find(({ topic }) => topic === 'refusal')?.serial ?? 0;
    if (serial > lastRefusal) live()?.play({ cue: 'refusal' });
    lastRefusal = Math.max(serial, lastRefusal);
  });

  // A ping has no place for the ear, so that one far out of view is heard too.
  const stopPings = onArrival(room.pings, () => live()?.play({ cue: 'ping' }));
  const stopChat = onArrival(room.chat, () => live()?.play({ cue: 'chat' }));

  signal.addEventListener('abort', () => {
    stopPings();
    stopChat();
    timers.forEach(clearInterval);
    stopRefusals();
  });
}

/** The game goes on in silence if its sound cannot be had. */
export function soundAtFirstGesture(game: Game, room: RoomState, signal: AbortSignal): void {
  let context: AudioContext | undefined;

  /** A stopped context is silent, and costs nothing. */
  function keepInStep(): void {
    void (isAudible() && !signal.aborted ? context?.resume() : context?.suspend());
  }

  function onGesture(): void {
    if (!context) {
      context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'balanced' });
      playGame(game, room, context, signal).catch((error: unknown) => {
        const detail = (error as Error).message;
        if (game.ui) toast(game.ui, { icon: 'warning', tone: 'warning', text: 'The sound could not start', detail });
        console.error('The sound could not start.', error);
      });
    }
    keepInStep();
  }

  for (const type of GESTURES) addEventListener(type, onGesture, { capture: true, signal });
  document.addEventListener('visibilitychange', keepInStep, { signal });
  signal.addEventListener('abort', settings.muted.subscribe(keepInStep));
  signal.addEventListener('abort', keepInStep);
}
