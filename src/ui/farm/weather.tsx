import type { JSX } from 'preact';
import { WEATHERS } from '../../content/weather.ts';
import { Art } from '../art.tsx';
import { capitalised } from '../format.ts';
import { togglePanel, type Round } from '../state.ts';
import { Tip } from '../tip.tsx';

export function WeatherNow({ round }: { round: Round }): JSX.Element {
  const { weather, daylight } = round.live;
  const { name, effects } = WEATHERS[weather.now];
  return (
    <button class="weather-now panel" aria-label={`Weather: ${name}`} onClick={() => togglePanel(round, 'forecast')}>
      <span class="heading">
        <Art name={weather.now} />
        {name}
        <em>{capitalised(daylight.season)}</em>
      </span>
      {effects.map((effect) => (
        <small key={effect}>{effect}</small>
      ))}
      <Tip title="Weather and season" side="left">
        Click for the forecast.
      </Tip>
    </button>
  );
}
