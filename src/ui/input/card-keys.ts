import { useLayoutEffect } from 'preact/hooks';
import { SLOT_ACTIONS } from './actions.ts';
import { actionOf } from './bindings.ts';

/** While upgrades are on screen, the keys of the hotbar's first slots do these, in order. */
export function useCardKeys(acts: (() => void)[]): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actionOf(event.code);
      const act = action && acts[SLOT_ACTIONS.indexOf(action)];
      if (!act || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
      event.stopPropagation();
      if (!event.repeat) act();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [acts]);
}
