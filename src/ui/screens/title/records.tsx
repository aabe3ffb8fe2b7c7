import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEEDS, type Unlock } from '../../../content/deeds.ts';
import type { Difficulty } from '../../../content/difficulty.ts';
import { DEFAULT_RUNG, RUNGS } from '../../../content/ladder.ts';
import { MAP_NAMES, MAPS } from '../../../content/maps.ts';
import { NECROMANCER_NAMES, NECROMANCERS } from '../../../content/necromancers.ts';
import { campaignKey, isUnlocked, nightKey } from '../../../protocol/player-profile.ts';
import { takeFocus } from '../../input/controls-within.ts';
import { Button } from '../../kit/button.tsx';
import { DeedList } from '../../kit/deed-list.tsx';
import { ImportButton } from '../../kit/import-button.tsx';
import { playerProfile, profileTrouble } from '../../state/player-profile.ts';
import { useServices } from '../../state/services.ts';
import { campaignText, nightText } from '../../text/runs.ts';
import { cancelOnEscape } from './cancel.ts';
import { DifficultyChoice } from './choices.tsx';
import { RungChoice } from './run-choices.tsx';

function Grid({ rung, difficulty }: { rung: number; difficulty: Difficulty }): JSX.Element {
  const profile = playerProfile.value;
  const cell = (options: Unlock, record?: string, isWon?: boolean): JSX.Element => (
    <td key={options.necromancer} class={isWon ? 'won' : record ? '' : 'empty'}>
      {record?.replace(', ', ',\n') ?? (isUnlocked(profile, options) ? 'None yet' : 'Locked')}
    </td>
  );
  return (
    <table aria-label="Best runs">
      <thead>
        <tr>
          <td />
          {NECROMANCER_NAMES.map((name) => (
            <th key={name}>{NECROMANCERS[name].name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {MAP_NAMES.map((map) => (
          <tr key={map}>
            <th scope="row">{MAPS[map].name}</th>
            {NECROMANCER_NAMES.map((necromancer) => {
              const record = profile.campaigns[campaignKey({ necromancer, map, rung, difficulty })];
              return cell(
                { necromancer, map, rung },
                record && campaignText(record),
                record?.wonInSeconds !== undefined,
              );
            })}
          </tr>
        ))}
        <tr>
          <th scope="row">Endless Night</th>
          {NECROMANCER_NAMES.map((necromancer) => {
            const record = profile.nights[nightKey({ necromancer, difficulty })];
            return cell({ necromancer }, record && nightText(record));
          })}
        </tr>
      </tbody>
    </table>
  );
}

export function Records({ difficulty, onBack }: { difficulty: Signal<Difficulty>; onBack: () => void }): JSX.Element {
  const { saves } = useServices();
  const rung = useSignal(DEFAULT_RUNG);
  const done = DEEDS.filter(({ key }) => key in playerProfile.value.deeds);
  return (
    <section class="panel mode two-sided records" aria-label="Records" onKeyDown={cancelOnEscape(onBack)}>
      <div>
        <h2>Records</h2>
        <DifficultyChoice chosen={difficulty} />
        <RungChoice chosen={rung} rungs={RUNGS} />
        <Grid rung={rung.value} difficulty={difficulty.value} />
      </div>
      <div>
        <h2>
          Deeds: {done.length} of {DEEDS.length}
        </h2>
        <DeedList label="Deeds" deeds={[...DEEDS.filter((deed) => !done.includes(deed)), ...done]} />
      </div>
      {profileTrouble.value && <p role="alert">{profileTrouble.value}</p>}
      <footer>
        <Button text="Back" ref={takeFocus} onClick={onBack} />
        <Button text="Export profile" onClick={saves.exportProfile} />
        <ImportButton
          text="Import profile"
          title="Adds a profile's deeds and records to yours"
          onFile={saves.importProfile}
        />
      </footer>
    </section>
  );
}
