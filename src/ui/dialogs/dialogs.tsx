import type { JSX } from 'preact';
import type { Round } from '../state.ts';
import { Menu } from './menu.tsx';
import { Defeat, Victory } from './outcome.tsx';

/** At most one dialog, the most pressing. */
export function Dialogs({ round }: { round: Round }): JSX.Element | null {
  const hud = round.hud.value;
  const account = round.account.value;
  if (hud.outcome === 'lost') return <Defeat hud={hud} />;
  if (round.menuOpen.value) return <Menu round={round} />;
  if (!account) return null;
  return <Victory key={account} account={account} hud={hud} onStay={() => (round.account.value = undefined)} />;
}
