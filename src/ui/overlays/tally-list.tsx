import type { JSX } from 'preact';
import type { Tally } from '../../protocol/hud.ts';
import { Facts } from '../kit/facts.tsx';
import { GoodsList } from '../kit/goods-list.tsx';
import { PartyTally } from '../party/party-tally.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { durationText, numberText } from '../text/format.ts';

/** `loot` is for a farm that keeps what it won. */
export function TallyList({ ui, tally, loot }: { ui: GameUi; tally: Tally; loot?: boolean }): JSX.Element {
  const { party, moon } = ui.live;
  const rows = {
    'Enemies slain': `${numberText(tally.slain)} of ${numberText(tally.risen)} in the wave`,
    [party ? 'By the party' : 'By your hand']: numberText(tally.slainByPlayers),
    Raised: numberText(tally.raised),
    'Zombies lost': numberText(tally.zombiesLost),
    'Structures lost': numberText(tally.structuresLost),
    Time: durationText(tally.seconds),
    'XP earned': numberText(tally.xp),
    Loot: loot && <GoodsList goods={tally.loot} />,
  };
  // Each player's count starts again with the next moon.
  return (
    <>
      {tally.week === moon.tally.week && <PartyTally ui={ui} />}
      <Facts class="tally" facts={rows} />
    </>
  );
}
