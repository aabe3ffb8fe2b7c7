import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { COMPASS } from '../../../content/omens.ts';
import { boundsOf, clamp, grown, heading, type Area, type Point } from '../../../core/maths.ts';
import type { MapPicture } from '../../../protocol/inspection.ts';
import { keyLabel } from '../../input/bindings.ts';
import { Art } from '../../kit/art.tsx';
import { colouredAs, PlayerName } from '../../party/player-name.tsx';
import { useAnswer } from '../../state/answers.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { friendsOf, memberOf } from '../../state/party.ts';
import { selectAll } from '../../state/selection.ts';
import { useServices } from '../../state/services.ts';
import { CHART_PIXELS, ChartPainter, dotsOf, GLYPH_PIXELS, GLYPHS } from './chart.ts';

/** A siege or an Endless Night has thousands of marks, and on its scale they hardly move. */
const REFRESH_MS = { farm: 400, horde: 1500 };
/** Tiles of the wilds that the farm view shows on each side. */
const FARM_MARGIN = 5;

function squareAround(land: Area[]): Area {
  const { x, y, width, height } = boundsOf(land);
  const side = Math.max(width, height);
  return { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
}

function ViewOutline({ ui, shown }: { ui: GameUi; shown: Area }): JSX.Element | null {
  const view = ui.view.value;
  if (!view) return null;
  const [left, top, width, height] = [view.x - shown.x, view.y - shown.y, view.width, view.height].map(
    (tiles) => `${(tiles / shown.width) * 100}%`,
  );
  return <i class="view-outline" style={{ left, top, width, height }} />;
}

/** Friends and their pings. One that is off the chart keeps to its edge. */
function PartyDots({ ui, shown }: { ui: GameUi; shown: Area }): JSX.Element {
  const { pings } = useServices().roomState;
  const percent = (tiles: number): string => `${clamp((tiles / shown.width) * 100, 3, 97)}%`;
  const place = ({ x, y }: Point): Record<string, string> => ({
    left: percent(x - shown.x),
    top: percent(y - shown.y),
  });
  return (
    <>
      {friendsOf(ui.live).map((friend) => (
        <b key={friend.id} style={{ ...place(friend), ...colouredAs(friend) }} />
      ))}
      {pings.value.map((ping) => (
        <b
          key={`ping ${ping.serial}`}
          class="pinged"
          style={{ ...place(ping), ...colouredAs(memberOf(ui.live, ping.player)) }}
        />
      ))}
    </>
  );
}

/** An arrowhead at the edge, on each side that an assault has been announced from. */
function AssaultMarks({ ui }: { ui: GameUi }): JSX.Element {
  const sides = new Set(ui.live.assaults.map(({ from }) => COMPASS.indexOf(from) / COMPASS.length));
  return (
    <>
      {[...sides].map((turns) => {
        const { x, y } = heading(turns);
        const style = { left: `${50 + 43 * x}%`, top: `${50 + 43 * y}%`, rotate: `${turns + 0.5}turn` };
        return <i key={turns} class="assault-mark" style={style} />;
      })}
    </>
  );
}

function pathOf(grid: string): string {
  return dotsOf(grid)
    .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
    .join('');
}

function Legend({ ui }: { ui: GameUi }): JSX.Element {
  return (
    <ul class="legend panel">
      {friendsOf(ui.live).map((friend) => (
        <li key={friend.id}>
          <b style={colouredAs(friend)} />
          <PlayerName player={friend} />
        </li>
      ))}
      {Object.values(GLYPHS)
        .toReversed()
        .map(({ name, colour, grid }) => (
          <li key={name} class="iconed">
            <svg viewBox={`0 0 ${GLYPH_PIXELS} ${GLYPH_PIXELS}`}>
              <path d={pathOf(grid)} style={{ fill: `var(--${colour})` }} />
            </svg>
            {name}
          </li>
        ))}
    </ul>
  );
}

interface MarksProps {
  ui: GameUi;
  painter: ChartPainter;
  canvas: RefObject<HTMLCanvasElement | null>;
}

/** On its own, so that new marks redraw only the canvas. */
function Marks({ ui, painter, canvas }: MarksProps): null {
  const marks = useAnswer((ask) => ask.mapMarks(), ui, ui.mode.value.horde ? REFRESH_MS.horde : REFRESH_MS.farm);
  useLayoutEffect(() => {
    // Drawn on the CPU, since the GPU has the world to draw.
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    // The world marks every player, and the legend's "You" is the viewer alone.
    const { x, y } = ui.hud.peek().player;
    if (marks) pen?.putImageData(painter.paint({ ...marks, player: [Math.floor(x), Math.floor(y)] }), 0, 0);
  }, [marks, painter]);
  return null;
}

function Chart({ ui, isWhole }: { ui: GameUi; isWhole: boolean }): JSX.Element {
  const { ask, room } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<MapPicture>();
  const { expansions, land } = ui.live;
  const size = picture?.size ?? 1;
  const side = ui.fighting.value ? CHART_PIXELS.fight : CHART_PIXELS.farm;
  const shown = isWhole ? { x: 0, y: 0, width: size, height: size } : grown(squareAround(land), FARM_MARGIN);
  const painter = useMemo(
    () => picture && new ChartPainter(picture, land, shown, side),
    [picture, land, isWhole, side],
  );
  useEffect(() => void ask.mapPicture().then(setPicture), [ui, expansions]);

  function jump({ buttons, offsetX, offsetY }: PointerEvent): void {
    if (buttons !== 1) return;
    const tiles = shown.width / canvas.current!.clientWidth;
    const spot = { x: shown.x + offsetX * tiles, y: shown.y + offsetY * tiles };
    if (ui.pinging.value) room.ping(spot);
    else ui.jump.value = spot;
    ui.pinging.value = false;
  }

  return (
    <div class="chart">
      <canvas ref={canvas} width={side} height={side} onPointerDown={jump} onPointerMove={jump} />
      {painter && <Marks ui={ui} painter={painter} canvas={canvas} />}
      <ViewOutline ui={ui} shown={shown} />
      <PartyDots ui={ui} shown={shown} />
      <AssaultMarks ui={ui} />
    </div>
  );
}

export function Minimap({ ui }: { ui: GameUi }): JSX.Element {
  const services = useServices();
  const { minimap } = ui;
  const [isWhole, setWhole] = useState(!ui.mode.value.farming);
  return (
    <section class="minimap" aria-label="Minimap">
      <div class="map-buttons">
        <button
          class="button"
          aria-label="Select all zombies"
          title={`Select all zombies (${keyLabel('select_all')})`}
          onClick={() => void selectAll(services, ui)}
        >
          <Art name="zombie" />
        </button>
        {minimap.value && (
          <button
            class="button"
            aria-label={isWhole ? 'Show the farm' : 'Show the whole map'}
            title={isWhole ? 'Show the farm' : 'Show the whole map'}
            onClick={() => setWhole(!isWhole)}
          >
            <Art name={isWhole ? 'hut' : 'map'} />
          </button>
        )}
        <button
          class="button"
          aria-label={minimap.value ? 'Hide the minimap' : 'Show the minimap'}
          title={`Minimap (${keyLabel('minimap')})`}
          onClick={() => (minimap.value = !minimap.value)}
        >
          <Art name={minimap.value ? 'cross' : 'map'} />
        </button>
      </div>
      {minimap.value && <Chart ui={ui} isWhole={isWhole} />}
      {minimap.value && <Legend ui={ui} />}
    </section>
  );
}
