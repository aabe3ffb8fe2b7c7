// How Endless Night ends.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOON_NAMES, BOONS } from '../../content/boons.ts';
import { DIFFICULTIES } from '../../content/difficulty.ts';
import type { Hud } from '../../protocol/hud.ts';
import { Art } from '../kit/art.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { ExportButtons } from '../kit/export-buttons.tsx';
import { Facts } from '../kit/facts.tsx';
import { LeaveButton } from '../kit/leave-button.tsx';
import { DialogChat } from '../party/dialog-chat.tsx';
import { NextGame } from '../party/next-game.tsx';
import { PartyTally } from '../party/party-tally.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { randomSeed } from '../state/new-farm.ts';
import { isSameNight, recordScore } from '../state/scores.ts';
import { useServices } from '../state/services.ts';
import { durationText, numberText } from '../text/format.ts';
import { optionsText } from '../text/runs.ts';
import { Earnings } from './run-summary.tsx';

const PROVABLE = 'Save the replay: anyone who opens it sees your score.';
const UNPROVABLE = 'The game was updated during this night, so its replay cannot prove the score.';

export function NightLost({ ui, endless }: { ui: GameUi; endless: NonNullable<Hud['endless']> }): JSX.Element {
  const { game } = useServices();
  const { setup } = ui;
  const [score] = useState({ wave: endless.wave, slain: endless.slain, seconds: endless.seconds, seed: setup.seed });
  const [together] = useState(endless.together);
  const [best] = useState(() => recordScore(together ? `${setup.difficulty}.together` : setup.difficulty, score));
  // Towers go on shooting after the hut has fallen, and that is no part of the score.
  const { wave, slain, seconds } = best.find((night) => isSameNight(night, score)) ?? score;
  const { summary, player } = ui.live;
  const { held } = ui.live.boons;
  const upgrades = BOON_NAMES.filter((boon) => held[boon]);
  return (
    <Dialog
      title={ui.live.won ? 'The second night has won' : 'The night has won'}
      icon="blood_moon"
      tone="blood"
      modal
      wide
    >
      <div class="run-ending">
        <div class="night-lost">
          <Facts
            class="figures"
            facts={{ 'Wave reached': wave, Slain: numberText(slain), Time: durationText(seconds) }}
          />
          {isSameNight(best[0], score) && <p class="record">Your best night {together && 'with friends '}yet!</p>}
          <PartyTally ui={ui} />
          {upgrades.length > 0 && (
            <ul aria-label="Upgrades held" class="wrapped">
              {upgrades.map((boon) => (
                <li key={boon} class="iconed" title={BOONS[boon].name}>
                  <Art name={boon} label={BOONS[boon].name} />
                  {held[boon]}
                </li>
              ))}
            </ul>
          )}
          <table aria-label="Best scores">
            <thead>
              <tr>
                <th>
                  Best {together && 'with friends '}on {DIFFICULTIES[setup.difficulty].name}
                </th>
                <th>Wave</th>
                <th>Slain</th>
                <th>Time</th>
              </tr>
            </thead>
            <tbody>
              {best.map((night, place) => (
                <tr key={place} aria-current={isSameNight(night, score)}>
                  <th scope="row">
                    {place + 1}.{isSameNight(night, score) && ' Tonight'}
                  </th>
                  <td>{night.wave}</td>
                  <td>{numberText(night.slain)}</td>
                  <td>{durationText(night.seconds)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <section class="run-summary" aria-label="This run">
          <p>
            {optionsText({ necromancer: summary.necromancer })}.{' '}
            {setup.weekly ? `The night of ${setup.weekly}.` : `Seed ${setup.seed}.`}
          </p>
          {setup.weekly && !summary.unearned && <p>{summary.isProvable ? PROVABLE : UNPROVABLE}</p>}
          <Facts
            class="figures lesser"
            facts={{
              Level: player.level,
              Bosses: summary.bossesSlain,
              'Zombies lost': summary.zombiesLost,
              'Structures lost': summary.structuresLost,
            }}
          />
          <Earnings ui={ui} />
        </section>
      </div>
      <DialogChat ui={ui} />
      <footer>
        <NextGame ui={ui}>
          <Button primary text="Play again" onClick={() => game.play({ ...setup, seed: randomSeed() })} />
        </NextGame>
        <ExportButtons />
        <LeaveButton />
      </footer>
    </Dialog>
  );
}
