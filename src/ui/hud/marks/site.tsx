import type { JSX } from 'preact';
import { WATERING } from '../../../content/farming.ts';
import { BUILDINGS, type BuildingType } from '../../../content/structures.ts';
import { isTower, turretOf, type TowerUpgrade } from '../../../content/towers.ts';
import { centreOf, grown, type Area } from '../../../core/maths.ts';
import { TILE_PIXELS } from '../../../engine/formats.ts';
import type { Inspection } from '../../../protocol/inspection.ts';
import { useCurrent } from '../../state/answers.ts';
import type { GameUi } from '../../state/game-ui.ts';
import type { Ghost } from '../../state/interaction.ts';
import { placed } from './places.ts';

interface ReachProps {
  ui: GameUi;
  type: BuildingType;
  area: Area;
  upgrade?: TowerUpgrade;
}

/** How far a tower shoots and how near it cannot, how far an aura or a monument reaches, or how far a well waters for free. */
function Reach({ ui, type, area, upgrade }: ReachProps): JSX.Element | null {
  const { spring, aura, monument } = BUILDINGS[type];
  if (spring) return <i class="reach" style={placed(grown(area, WATERING.freeTiles))} />;
  if (aura) return <i class="reach aura" style={{ ...placed(grown(area, aura.tiles)), '--radius': aura.tiles }} />;
  const middle = { ...centreOf(area), width: 0, height: 0 };
  if (monument) return <i class="reach round" style={placed(grown(middle, monument.tiles))} />;
  if (!isTower(type)) return null;
  const { range, blind = 0 } = turretOf(type, upgrade);
  return (
    <>
      <i class="reach round" style={placed(grown(middle, range + ui.live.perks.towerRange))} />
      {blind > 0 && <i class="reach round" style={placed(grown(middle, blind))} />}
    </>
  );
}

/** The reach of a building as it is now: an upgrade changes it while its panel is open. */
function OpenReach({ ui, opened }: { ui: GameUi; opened: Inspection }): JSX.Element | null {
  const target = useCurrent(opened, () => undefined);
  return target.what === 'building' ? (
    <Reach ui={ui} type={target.type} area={target} upgrade={target.upgrade} />
  ) : null;
}

/** The reach of the building whose menu is open, or of a tower whose panel is, or else of what is under the pointer. */
export function PointedReach({ ui }: { ui: GameUi }): JSX.Element | null {
  const { menu, hover, sidePanel } = ui;
  const detailed = sidePanel.value?.kind === 'details' ? sidePanel.value.target : undefined;
  if (!menu.value && detailed?.what === 'building' && isTower(detailed.type))
    return <OpenReach key={detailed.id} ui={ui} opened={detailed} />;
  const target = menu.value?.target ?? hover.value?.target;
  return target?.what === 'building' ? (
    <Reach ui={ui} type={target.type} area={target} upgrade={target.upgrade} />
  ) : null;
}

function GhostOnSite({ ghost: { x, y, picture, refusal }, size }: { ghost: Ghost; size: number }): JSX.Element {
  const drawn = {
    x: x + size / 2 - picture.anchorX / TILE_PIXELS,
    y: y + size - picture.anchorY / TILE_PIXELS,
    width: picture.width / TILE_PIXELS,
    height: picture.height / TILE_PIXELS,
  };
  const look = refusal ? 'invalid' : 'valid';
  return (
    <>
      <i class={`ghost ${look}`} style={{ ...placed(drawn), '--picture': `url(${picture.url})` }} />
      <i class={`outline footprint ${look}`} style={placed({ x, y, width: size, height: size })} />
    </>
  );
}

/** Build mode on the map: the grid over owned land, and the ghosts of what is about to be placed. */
export function Site({ ui }: { ui: GameUi }): JSX.Element {
  const type = ui.blueprint.value?.type;
  const ghosts = ui.ghosts.value.toSorted((a, b) => a.y - b.y);
  const size = type ? BUILDINGS[type].size : 0;
  return (
    <>
      {ui.live.land.map((parcel) => (
        <i key={`${parcel.x},${parcel.y}`} class="land-grid" style={placed(parcel)} />
      ))}
      {type && ghosts.length > 0 && <Reach ui={ui} type={type} area={{ ...ghosts[0], width: size, height: size }} />}
      {type && ghosts.map((ghost, index) => <GhostOnSite key={index} ghost={ghost} size={size} />)}
    </>
  );
}
