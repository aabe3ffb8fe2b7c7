import type { JSX } from 'preact';
import { AbilityBar } from '../hud/ability-bar.tsx';
import type { Round } from '../state.ts';

/** All that the player works the world with. It includes the ability bar. */
export function HandsLayer({ round }: { round: Round }): JSX.Element {
  return <AbilityBar round={round} />;
}
