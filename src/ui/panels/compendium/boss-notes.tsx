import type { JSX } from 'preact';
import { BOSSES, MOVES, type BossKind } from '../../../content/bosses.ts';

/** A boss's phases, and the answer to each of its moves. */
export function BossNotes({ kind }: { kind: BossKind }): JSX.Element {
  const { phases, stage } = BOSSES[kind];
  const moves = [...new Set(phases.flatMap((phase) => phase.moves))].map((name) => MOVES[name]);
  return (
    <details>
      <summary>The boss of week {stage}</summary>
      {phases.map(({ hint }, index) => (
        <p key={hint}>
          <b>Phase {index + 1}.</b> {hint}
        </p>
      ))}
      {moves.map(({ name, answer }) => (
        <p key={name}>
          <b>{name}.</b> {answer}
        </p>
      ))}
    </details>
  );
}
