import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameUi } from '../../state/game-ui.ts';
import { settings } from '../../state/settings.ts';
import { CursorMarks } from './cursor.tsx';
import { Gains, Nameplates, WorkLabel } from './labels.tsx';
import { Outlines } from './outlines.tsx';
import { FriendMarks, PingMarks } from './party-marks.tsx';
import { PointedReach, Site } from './site.tsx';
import { WalnutAim } from './walnut-aim.tsx';

/** The camera moves this one element, so a pan redraws none of its children. */
function Pinned({ ui, children }: { ui: GameUi; children: ComponentChildren }): JSX.Element {
  const map = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const { x, y, tile } = ui.mapTransform.value;
    map.current?.style.setProperty('translate', `${Math.round(x)}px ${Math.round(y)}px`);
    map.current?.style.setProperty('--tile', `${tile}px`);
  });
  return (
    <div ref={map} class="world-marks">
      {children}
    </div>
  );
}

/** What is pinned to the map. */
export function WorldMarks({ ui }: { ui: GameUi }): JSX.Element {
  return (
    <Pinned ui={ui}>
      {ui.building.value && <Site ui={ui} />}
      <PointedReach ui={ui} />
      <Outlines ui={ui} />
      {settings.nameplates.value && !ui.mode.value.rebuilds && <Nameplates />}
      <FriendMarks ui={ui} />
      <PingMarks ui={ui} />
      <WorkLabel ui={ui} />
      <WalnutAim ui={ui} />
      <CursorMarks ui={ui} />
      <Gains ui={ui} />
    </Pinned>
  );
}
