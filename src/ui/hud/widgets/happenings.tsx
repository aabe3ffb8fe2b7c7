import type { JSX } from 'preact';
import { DAYS_PER_WEEK } from '../../../content/calendar.ts';
import { HAPPENINGS } from '../../../content/happenings.ts';
import { Art } from '../../kit/art.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { HAPPENING_ICONS, statusText } from '../../text/happenings.ts';

/** What is at the farm now, or else what comes tomorrow. Each opens the almanac. */
export function Happenings({ ui }: { ui: GameUi }): JSX.Element | null {
  const { happenings, calendar } = ui.live;
  if (!happenings || calendar.bloodMoon) return null;
  const { here, ahead } = happenings;
  const open = (): void => void (ui.panel.value = 'almanac');
  const next = ahead.find(({ week, day }) => (week - calendar.week) * DAYS_PER_WEEK + day - calendar.day === 1);
  return (
    <>
      {here.map((arrival) => (
        <button key={arrival.kind} class="button" data-label={HAPPENINGS[arrival.kind].name} onClick={open}>
          <Art name={HAPPENING_ICONS[arrival.kind]} />
          {statusText(arrival)}
        </button>
      ))}
      {next && here.length === 0 && calendar.day < DAYS_PER_WEEK && (
        <button class="button" onClick={open}>
          <Art name={HAPPENING_ICONS[next.kind]} />
          Tomorrow: {HAPPENINGS[next.kind].name}
        </button>
      )}
    </>
  );
}
