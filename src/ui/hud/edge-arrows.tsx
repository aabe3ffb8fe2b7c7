import type { ComponentChildren, JSX } from 'preact';
import { centreOf, contains, type Area, type Point } from '../../core/maths.ts';
import { Art } from '../art.tsx';
import { numberText } from '../format.ts';
import type { Round } from '../state.ts';

interface ArrowProps {
  view: Area;
  to: Point;
  kind: 'threat' | 'rabbit' | 'home';
  children: ComponentChildren;
}

/** Points at something out of view. Arrows run on a rounded rectangle, which keeps them off the corners' panels. */
function Arrow({ view, to, kind, children }: ArrowProps): JSX.Element | null {
  if (contains(view, to.x, to.y)) return null;
  const middle = centreOf(view);
  const [dx, dy] = [to.x - middle.x, to.y - middle.y];
  const [u, v] = [dx / view.width, dy / view.height];
  const reach = (u ** 4 + v ** 4) ** 0.25;
  return (
    <div class={`arrow ${kind}`} style={{ '--u': u / reach, '--v': v / reach, '--turn': `${Math.atan2(dy, dx)}rad` }}>
      {children}
    </div>
  );
}

export function EdgeArrows({ round }: { round: Round }): JSX.Element | null {
  const view = round.view.value;
  const { threats, hut } = round.hud.value;
  const hutBlows = round.hutBlows.value;
  if (!view) return null;
  return (
    <div class="arrows" aria-hidden="true">
      {threats.map((threat, index) => (
        <Arrow key={index} view={view} to={threat} kind={threat.rabbit ? 'rabbit' : 'threat'}>
          {threat.rabbit ? <Art name="killer_rabbit" /> : numberText(threat.count)}
        </Arrow>
      ))}
      {hutBlows > 0 && (
        <div key={`hut ${hutBlows}`} class="while-struck">
          <Arrow view={view} to={hut} kind="home">
            <Art name="hut" />
          </Arrow>
        </div>
      )}
    </div>
  );
}
