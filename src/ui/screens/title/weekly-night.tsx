import type { JSX } from 'preact';
import { COMPANIONS } from '../../../content/creatures.ts';
import { DIFFICULTIES } from '../../../content/difficulty.ts';
import { NECROMANCERS } from '../../../content/necromancers.ts';
import { isWeekName, weekEndAt, weeklySetup, weekNameAt } from '../../../protocol/weekly.ts';
import { takeFocus } from '../../input/controls-within.ts';
import { Button } from '../../kit/button.tsx';
import { Facts } from '../../kit/facts.tsx';
import { ImportButton } from '../../kit/import-button.tsx';
import { playerProfile } from '../../state/player-profile.ts';
import { useServices } from '../../state/services.ts';
import { whenText } from '../../text/format.ts';
import { nightText } from '../../text/runs.ts';
import { cancelOnEscape } from './cancel.ts';

const EARLIER_SHOWN = 3;

export function WeeklyNight({ onBack }: { onBack: () => void }): JSX.Element {
  const { game } = useServices();
  const now = Date.now();
  const week = weekNameAt(now);
  const setup = weeklySetup(week);
  const { nights } = playerProfile.value;
  const earlier = Object.keys(nights).filter((key) => isWeekName(key) && key !== week);
  const facts = {
    Necromancer: NECROMANCERS[setup.necromancer].name,
    Companion: COMPANIONS[setup.companion].name,
    Difficulty: DIFFICULTIES[setup.difficulty].name,
    Ends: whenText(weekEndAt(now)),
    'Your best': nights[week] ? nightText(nights[week]) : 'None yet',
    ...Object.fromEntries(
      earlier
        .toSorted()
        .slice(-EARLIER_SHOWN)
        .toReversed()
        .map((other) => [other, nightText(nights[other])]),
    ),
  };
  return (
    <section class="panel mode" aria-label="Weekly night" onKeyDown={cancelOnEscape(onBack)}>
      <h2>The night of {week}</h2>
      <p>One Endless Night for everyone in the world. Play it alone, as often as you like.</p>
      <Facts facts={facts} />
      <p>{NECROMANCERS[setup.necromancer].about}</p>
      <p>Save the replay at its end, and send it to a friend: it proves your score.</p>
      <ImportButton text="Check a friend's replay" title="Plays a replay, and shows the score that it gives" />
      <footer>
        <Button text="Back" onClick={onBack} />
        <Button primary text="Begin" ref={takeFocus} onClick={() => game.play(setup)} />
      </footer>
    </section>
  );
}
