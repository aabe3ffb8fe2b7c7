// What a run came to, and what lasts of it.
import type { JSX } from 'preact';
import { BOON_NAMES, BOONS } from '../../content/boons.ts';
import { DEEDS, deedsShownBy, type Deed } from '../../content/deeds.ts';
import { DIFFICULTIES } from '../../content/difficulty.ts';
import { campaignKey, nightKey } from '../../protocol/player-profile.ts';
import { Art } from '../kit/art.tsx';
import { DeedList } from '../kit/deed-list.tsx';
import { Facts } from '../kit/facts.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { playerProfile } from '../state/player-profile.ts';
import { whyGameUnearned } from '../state/unearned.ts';
import { hoursText, numberText } from '../text/format.ts';
import { campaignText, nightText, optionsText, UNEARNED } from '../text/runs.ts';

/** The record, the deeds that were first done in this run, and the nearest one that is left. */
export function Earnings({ ui }: { ui: GameUi }): JSX.Element {
  const [{ summary }, profile] = [ui.live, playerProfile.value];
  const unearned = whyGameUnearned(ui);
  if (unearned) return <p class="earnings">{UNEARNED[unearned]}</p>;
  const { feats, seed, night, weekly, necromancer } = summary;
  const done = deedsShownBy(feats).filter(({ key }) => profile.deeds[key]?.seed === seed);
  const share = ({ feat, goal }: Deed): number => (feats[feat] ?? 0) / goal;
  const [next] = DEEDS.filter(({ key, feat, unlocks }) => unlocks && feat in feats && !profile.deeds[key]).toSorted(
    (a, b) => share(b) - share(a),
  );
  const campaign = feats.moons !== undefined && profile.campaigns[campaignKey(summary)];
  const bestNight = night && profile.nights[nightKey(summary)];
  return (
    <div class="earnings">
      {campaign && <p>Your record here: {campaignText(campaign)}.</p>}
      {bestNight && (
        <p>
          Your record {weekly ? `for ${weekly}` : `as ${optionsText({ necromancer })}`}: {nightText(bestNight)}.
        </p>
      )}
      {(next || done.length > 0) && <DeedList label="Deeds" deeds={next ? [...done, next] : done} />}
    </div>
  );
}

function RelicsHeld({ ui }: { ui: GameUi }): JSX.Element | null {
  const { held } = ui.live.boons;
  const relics = BOON_NAMES.filter((boon) => held[boon]);
  if (relics.length === 0) return null;
  return (
    <ul aria-label="Relics held" class="wrapped">
      {relics.map((relic) => (
        <li key={relic} title={`${BOONS[relic].name}. ${BOONS[relic].about}`}>
          <Art name={relic} label={BOONS[relic].name} />
        </li>
      ))}
    </ul>
  );
}

/** Of a campaign. */
export function RunSummary({ ui }: { ui: GameUi }): JSX.Element {
  const { summary, player } = ui.live;
  const { feats, seconds, wonInSeconds } = summary;
  return (
    <section class="run-summary" aria-label="This run">
      <p>
        {optionsText(summary)}. {DIFFICULTIES[summary.difficulty].name}, seed {summary.seed}.
      </p>
      <Facts
        class="figures"
        facts={{
          'Moons survived': feats.moons,
          Slain: numberText(feats.slain ?? 0),
          Time: hoursText((!summary.isLost && wonInSeconds) || seconds),
        }}
      />
      <Facts
        class="figures lesser"
        facts={{
          Level: player.level,
          Harvested: numberText(feats.harvested ?? 0),
          Bosses: summary.bossesSlain,
          'Zombies lost': summary.zombiesLost,
          // With the hut, as the last night's tally beside it counts them.
          'Structures lost': summary.structuresLost + Number(summary.isLost),
        }}
      />
      <RelicsHeld ui={ui} />
    </section>
  );
}
