import { useLayoutEffect } from 'preact/hooks';
import type { Boon } from '../../content/boons.ts';
import { SLOT_ACTIONS } from './actions.ts';
import { actionOf } from './bindings.ts';

/** While upgrades are on screen, the keys of the hotbar's first slots choose among them. */
export function useCardKeys(offered: Boon[], choose: (boon: Boon) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actionOf(event.code);
      const boon = action && offered[SLOT_ACTIONS.indexOf(action)];
      if (!boon || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
      event.stopPropagation();
      if (!event.repeat) choose(boon);
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [offered]);
}
