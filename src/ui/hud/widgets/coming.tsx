import type { JSX } from 'preact';
import { DAYS_PER_WEEK } from '../../../content/calendar.ts';
import { ENEMIES } from '../../../content/creatures.ts';
import { Art } from '../../kit/art.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { countText } from '../../text/format.ts';
import { EnemyRoll } from './siege.tsx';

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
      {coming.boss && <p class="boss-ahead">The {ENEMIES[coming.boss].name.toLowerCase()} comes last.</p>}
    </section>
  );
}
