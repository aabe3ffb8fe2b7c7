import type { JSX } from 'preact';
import { behaviourOf, ENEMIES } from '../../../content/creatures.ts';
import { Art } from '../../kit/art.tsx';
import { CloseButton } from '../../kit/close-button.tsx';
import { unreadHints } from '../../news/sightings.ts';
import { isReplay, type GameUi } from '../../state/game-ui.ts';

/** What a newly seen enemy does, and how to answer it. The style sheet times it, and waits while the game is paused. */
export function EnemyHint({ ui }: { ui: GameUi }): JSX.Element | null {
  const unread = unreadHints(ui);
  // One that is no longer on the field keeps until its kind is back.
  const kind = unread.value.find((each) => ui.live.enemies[each]);
  if (!kind || isReplay(ui)) return null;
  const { about, counter } = behaviourOf(kind);
  const drop = (): void => void (unread.value = unread.value.filter((each) => each !== kind));
  return (
    <p key={kind} class={`enemy-hint row panel warning ${ui.live.clock.paused ? 'held' : ''}`} onAnimationEnd={drop}>
      <Art name={kind} />
      <span>
        <strong>{ENEMIES[kind].name}.</strong> {about} <em>{counter}</em>
      </span>
      <CloseButton label="Hide the hint" onClick={drop} />
    </p>
  );
}
