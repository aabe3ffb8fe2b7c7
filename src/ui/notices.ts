import { nextSerial, type Notice, type Round } from './state.ts';

const MOST_TOASTS = 4;

/** A line in the corner. A repeat takes the place of the one before, so that a siege does not flood the screen. */
export function toast({ toasts }: Round, notice: Notice): void {
  const others = toasts.value.filter(({ topic, text }) => (topic ?? text) !== (notice.topic ?? notice.text));
  toasts.value = [...others, { ...notice, serial: nextSerial() }].slice(-MOST_TOASTS);
}

/** A headline across the screen, in place of any other. */
export function proclaim({ banner }: Round, notice: Notice): void {
  banner.value = { ...notice, serial: nextSerial() };
}
