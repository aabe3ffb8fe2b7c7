import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { ReplayStatus } from '../../../protocol/saves.ts';
import { Button } from '../../kit/button.tsx';
import { Meter } from '../../kit/meter.tsx';
import { useServices } from '../../state/services.ts';
import { durationText } from '../../text/format.ts';
import { weeklyText } from '../../text/runs.ts';

const VERDICTS = {
  same: { tone: 'good', text: 'The replay ended the same as the game that was recorded.' },
  different: { tone: 'blood', text: 'The replay went a different way from the game that was recorded.' },
};

/** Takes the hotbar's place. Pause and speed are where they always are. */
export function ReplayBar({ playback: { tick, from, to, verdict, weekly } }: { playback: ReplayStatus }): JSX.Element {
  const { game } = useServices();
  const ending = verdict && VERDICTS[verdict];
  return (
    <section class={`replay-bar row centred panel ${ending?.tone ?? 'plain'}`} aria-label="Replay">
      <h2>Replay</h2>
      <Meter label="Played" kind="xp" value={tick - from} most={to - from}>
        {durationText((tick - from) / TICKS_PER_SECOND)} / {durationText((to - from) / TICKS_PER_SECOND)}
      </Meter>
      {!verdict && <Button text="Skip to the end" onClick={game.skipReplay} />}
      <Button text="Stop watching" onClick={game.leave} />
      <p aria-live="polite">
        {ending?.text} {weekly && weeklyText(weekly)}
      </p>
    </section>
  );
}
