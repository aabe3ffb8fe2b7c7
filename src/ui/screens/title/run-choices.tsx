// The necromancer, the map and the rung. Only what is unlocked is offered, so a first game has none of this.
import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEEDS } from '../../../content/deeds.ts';
import { LADDER, rowOfRung, RUNGS, twistsOf } from '../../../content/ladder.ts';
import { MAP_NAMES, MAPS } from '../../../content/maps.ts';
import { NECROMANCER_NAMES, NECROMANCERS } from '../../../content/necromancers.ts';
import type { Twists } from '../../../content/twists.ts';
import { isUnlocked } from '../../../protocol/player-profile.ts';
import type { Run } from '../../../protocol/run.ts';
import { Art } from '../../kit/art.tsx';
import { DeedList } from '../../kit/deed-list.tsx';
import { Radios } from '../../kit/radios.tsx';
import { playerProfile } from '../../state/player-profile.ts';
import type { Offer } from './offer.ts';

export interface RunChoice {
  chosen: { [Option in keyof Run]: Signal<Run[Option]> };
  offered: { [Option in keyof Run]: Run[Option][] };
  run: Run;
  hasChoices: boolean;
  isPractice: boolean;
}

/** What the address asks for is offered too, locked or not. */
export function useRunChoice(offer: Offer): RunChoice {
  const chosen = { necromancer: useSignal(offer.necromancer), map: useSignal(offer.map), rung: useSignal(offer.rung) };
  const open = <Option extends keyof Run>(option: Option, all: readonly Run[Option][]): Run[Option][] =>
    all.filter((value) => value === offer[option] || isUnlocked(playerProfile.value, { [option]: value }));
  const offered = {
    necromancer: open('necromancer', NECROMANCER_NAMES),
    map: open('map', MAP_NAMES),
    rung: open('rung', RUNGS),
  };
  return {
    chosen,
    offered,
    run: { necromancer: chosen.necromancer.value, map: chosen.map.value, rung: chosen.rung.value },
    hasChoices: Object.values(offered).some(({ length }) => length > 1),
    isPractice: offer.practice === true,
  };
}

export function RungChoice({ chosen, rungs }: { chosen: Signal<number>; rungs: readonly number[] }): JSX.Element {
  return (
    <Radios
      legend="Rung"
      values={rungs}
      chosen={chosen}
      labelOf={(rung) => `Rung ${rung}`}
      titleOf={(rung) => `${rowOfRung(rung).name}: ${rowOfRung(rung).about}`}
    >
      {(rung) => rung}
    </Radios>
  );
}

/** The next deeds that open a choice, in the room that the missing choices leave. */
export function StillLocked({ choice: { offered, isPractice } }: { choice: RunChoice }): JSX.Element | null {
  const { deeds } = playerProfile.value;
  const missing = Object.values(offered).filter(({ length }) => length === 1).length;
  const next = DEEDS.filter(({ key, unlocks }) => unlocks && !(key in deeds)).slice(0, Math.max(0, 2 * missing - 1));
  return next.length > 0 && !isPractice ? <DeedList label="Still to unlock" deeds={next} /> : null;
}

function growthText({ tides, lastBoss }: Twists): string {
  return `A boss’s tide is ${Math.round(100 * tides)}% larger, and the last boss ${Math.round(100 * lastBoss)}% tougher.`;
}

export function RunChoices({ choice: { chosen, offered, run, isPractice } }: { choice: RunChoice }): JSX.Element {
  return (
    <>
      {offered.necromancer.length > 1 && (
        <>
          <Radios
            legend="Necromancer"
            class="named companions"
            values={offered.necromancer}
            chosen={chosen.necromancer}
          >
            {(name) => (
              <>
                <Art name={name} />
                {NECROMANCERS[name].name}
              </>
            )}
          </Radios>
          <p>{NECROMANCERS[run.necromancer].about}</p>
        </>
      )}
      {offered.map.length > 1 && (
        <>
          <Radios legend="Map" class="named" values={offered.map} chosen={chosen.map}>
            {(name) => MAPS[name].name}
          </Radios>
          <p>{MAPS[run.map].about}</p>
        </>
      )}
      {offered.rung.length > 1 && (
        <>
          <RungChoice chosen={chosen.rung} rungs={offered.rung} />
          <p>
            {rowOfRung(run.rung).name}: {rowOfRung(run.rung).about}{' '}
            {run.rung > 2 && `The rules of ${LADDER[run.rung - 2].name} and below hold too. `}
            {run.rung > 1 && growthText(twistsOf(run))}
          </p>
        </>
      )}
      {isPractice && <p role="note">The address chooses these, so the game earns no deed or record.</p>}
    </>
  );
}
