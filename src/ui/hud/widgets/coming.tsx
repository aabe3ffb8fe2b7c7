import type { JSX } from 'preact';
import { DAYS_PER_WEEK } from '../../../content/calendar.ts';
import { ENEMIES } from '../../../content/creatures.ts';
import { DIFFICULTIES } from '../../../content/difficulty.ts';
import { twistsOf } from '../../../content/ladder.ts';
import { Art } from '../../kit/art.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { countText } from '../../text/format.ts';
import { EnemyRoll } from './siege.tsx';

/** The wave's count leaves out a boss's tide, which can be many times as large. */
function tideText({ live, mode }: GameUi): string {
  const base = mode.value.tide?.(live.calendar.week) ?? 0;
  if (base === 0) return '';
  const added = (1 + twistsOf(live.run).tides) * (1 + (live.happenings?.escorts ?? 0));
  const size = base * added * DIFFICULTIES[live.summary.difficulty].beside;
  return `, with ${size >= 1500 ? 'thousands' : size >= 150 ? 'hundreds' : 'dozens'} more`;
}

/** Tonight's wave, through the daylight of the seventh day. */
export function Coming({ ui }: { ui: GameUi }): JSX.Element | null {
  const { calendar, daylight, coming } = ui.live;
  if (calendar.day !== DAYS_PER_WEEK || !daylight.isDay || !coming.kinds) return null;
  return (
    <section class="siege panel warning" aria-label="Coming tonight">
      <Art name="warning" />
      <header>
        <h2>COMING TONIGHT</h2>
        <p>
          {countText(coming.size, 'enemy', 'enemies')}
          {coming.fury > 1 && `, ${coming.fury.toFixed(1)}× fury`}
        </p>
      </header>
      <EnemyRoll counts={coming.kinds} />
      {coming.boss && (
        <p class="boss-ahead">
          The {ENEMIES[coming.boss].name.toLowerCase()} comes last{tideText(ui)}.
        </p>
      )}
    </section>
  );
}
