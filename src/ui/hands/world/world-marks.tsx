import './world.css';
import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { settings } from '../../settings.ts';
import { isEndless, type Round } from '../../state.ts';
import { handsOf } from '../state.ts';
import { Gains, Nameplates, WorkLabel } from './labels.tsx';
import { Outlines } from './outlines.tsx';
import { Site } from './site.tsx';

/** What is pinned to the map. The camera moves this one element, so a pan redraws none of its children. */
export function WorldMarks({ round }: { round: Round }): JSX.Element {
  const map = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const { x, y, tile } = handsOf(round).lens.value;
    map.current?.style.setProperty('translate', `${Math.round(x)}px ${Math.round(y)}px`);
    map.current?.style.setProperty('--tile', `${tile}px`);
  });
  return (
    <div ref={map} class="world-marks">
      {round.building.value && <Site round={round} />}
      <Outlines round={round} />
      {settings.nameplates.value && !isEndless(round) && <Nameplates />}
      <WorkLabel round={round} />
      <Gains round={round} />
    </div>
  );
}
