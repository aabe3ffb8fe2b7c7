import type { JSX } from 'preact';
import { DAWN_HOUR, DAYS_PER_WEEK, DUSK_HOUR } from '../../content/calendar.ts';
import type { CalendarReport } from '../../protocol/queries.ts';
import { Art } from '../art.tsx';
import { clockText, cssColour, dayText } from '../format.ts';
import type { Round } from '../state.ts';

const DAY_HOURS = DUSK_HOUR - DAWN_HOUR;
const DAYS = Array.from({ length: DAYS_PER_WEEK }, (_, index) => index + 1);

function hoursSinceDawn({ hour }: CalendarReport): number {
  return (hour - DAWN_HOUR + 24) % 24;
}

/** A strip of sky that the sun crosses by day and the moon by night. */
function Sky({ calendar, colour }: { calendar: CalendarReport; colour: number }): JSX.Element {
  const hours = hoursSinceDawn(calendar);
  const isDay = hours < DAY_HOURS;
  const across = isDay ? hours / DAY_HOURS : (hours - DAY_HOURS) / (24 - DAY_HOURS);
  return (
    <div class={`sky ${isDay ? '' : 'starry'}`} style={{ backgroundColor: cssColour(colour), '--across': across }}>
      {calendar.bloodMoon ? (
        <Art name="blood_moon" label="Blood moon" />
      ) : (
        <Art name={isDay ? 'sun' : 'moon'} label={isDay ? 'Sun' : 'Moon'} />
      )}
      <time>{clockText(calendar.hour)}</time>
    </div>
  );
}

export function Calendar({ round }: { round: Round }): JSX.Element {
  const { calendar, sky } = round.hud.value;
  const looming = calendar.day === DAYS_PER_WEEK && hoursSinceDawn(calendar) < DAY_HOURS && !calendar.bloodMoon;
  return (
    <section class={`calendar panel ${calendar.bloodMoon ? 'blood' : looming ? 'warning' : ''}`} aria-label="Calendar">
      <Sky calendar={calendar} colour={sky} />
      <p class="date">{dayText(calendar)}</p>
      <div class="days">
        {DAYS.map((day) => (
          <i key={day} class={day <= calendar.day ? 'reached' : ''} />
        ))}
      </div>
      {looming && (
        <p class="looming">
          <Art name="warning" />
          Blood moon tonight!
        </p>
      )}
    </section>
  );
}
