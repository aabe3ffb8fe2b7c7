// Words over the world.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { entriesOf, ITEMS } from '../../../content/items.ts';
import type { Point } from '../../../core/maths.ts';
import type { Deed } from '../../../protocol/hud.ts';
import { useServices } from '../../services.ts';
import { nextSerial, type Round } from '../../state.ts';
import { useAnswer } from '../answers.ts';
import { handsOf } from '../state.ts';
import { percentText } from '../words.ts';
import { placed } from './places.ts';

const MOST_GAINS = 12;

export function WorkLabel({ round }: { round: Round }): JSX.Element | null {
  const { work } = round.hud.value;
  const worker = handsOf(round).worker.value;
  if (!work || !worker) return null;
  return (
    <p class="work-label" style={placed(worker)}>
      {work.verb}… {percentText(work.progress)}
      {work.queued > 0 && <small> ({work.queued} to go)</small>}
    </p>
  );
}

interface Gain extends Point {
  serial: number;
  lines: string[];
}

function gainsOf(deed: Deed): Gain[] {
  if (deed.kind !== 'gained' && deed.kind !== 'curse_lifted') return [];
  const lines = entriesOf(deed.goods).map(([item, count]) => `+${count} ${ITEMS[item].name}`);
  return [{ serial: nextSerial(), x: deed.x, y: deed.y, lines }];
}

/** Each floats up from where it was won, and goes when its animation ends. */
export function Gains({ round }: { round: Round }): JSX.Element {
  const gains = useSignal<Gain[]>([]);
  useLayoutEffect(
    () =>
      round.deeds.subscribe((deeds) => (gains.value = [...gains.value, ...deeds.flatMap(gainsOf)].slice(-MOST_GAINS))),
    [round],
  );
  const drop = (gone: Gain): void => void (gains.value = gains.value.filter((gain) => gain !== gone));
  return (
    <>
      {gains.value.map((gain) => (
        <p key={gain.serial} class="floating-gain" style={placed(gain)} onAnimationEnd={() => drop(gain)}>
          {gain.lines.join('\n')}
        </p>
      ))}
    </>
  );
}

export function Nameplates(): JSX.Element {
  const { ask } = useServices();
  const units = useAnswer(() => ask.units(), 'units') ?? [];
  return (
    <>
      {units
        .filter(({ name, state }) => name && state !== 'stored')
        .map(({ id, name, x, y }) => (
          <p key={id} class="nameplate" style={placed({ x, y })}>
            {name}
          </p>
        ))}
    </>
  );
}
