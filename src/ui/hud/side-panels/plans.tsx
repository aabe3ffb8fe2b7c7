// The build menu's tiles, and the card that describes one.
import type { JSX } from 'preact';
import { entriesOf } from '../../../content/items.ts';
import { BUILDINGS, firstWeekOf, type BuildingType } from '../../../content/structures.ts';
import { buildingPicture } from '../../kit/portraits.ts';
import { Price } from '../../kit/price.tsx';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { pacedText } from '../../text/targets.ts';

interface PlanProps {
  ui: GameUi;
  type: BuildingType;
}

interface TileProps extends PlanProps {
  isChosen: boolean;
  onChoose: () => void;
  /** Called with its type as the pointer or the focus comes to it, and with nothing as it leaves. */
  onPoint: (type?: BuildingType) => void;
}

/** The week or the level that a building is waiting for, if any. */
function lockOf({ live, mode }: GameUi, type: BuildingType): { short: string; long: string } | undefined {
  const [week, { level }] = [firstWeekOf(type, mode.value), BUILDINGS[type]];
  if (live.calendar.week < week) return { short: `Wk ${week}`, long: `From week ${week}` };
  return live.player.level < level ? { short: `Lv ${level}`, long: `Needs level ${level}` } : undefined;
}

export function PlanTile({ ui, type, isChosen, onChoose, onPoint }: TileProps): JSX.Element {
  const { name, cost } = BUILDINGS[type];
  const { inventory } = ui.live;
  const lock = lockOf(ui, type);
  const isDear = entriesOf(cost).some(([item, count]) => inventory[item] < count);
  return (
    <button
      class={`button plan ${lock ? 'unowned' : isDear ? 'dear' : ''}`}
      aria-label={lock ? `${name} ${lock.short}` : name}
      data-label={name}
      aria-pressed={isChosen}
      onClick={onChoose}
      onPointerEnter={() => onPoint(type)}
      onPointerLeave={() => onPoint()}
      onFocus={() => onPoint(type)}
      onBlur={() => onPoint()}
    >
      <Thumbnail name={buildingPicture(type)} />
      {lock && <b>{lock.short}</b>}
    </button>
  );
}

export function PlanCard({ ui, type }: PlanProps): JSX.Element {
  const { name, about, cost, level, buildMinutes } = BUILDINGS[type];
  const lock = lockOf(ui, type);
  return (
    <>
      <header>
        <h3>{name}</h3>
        <small class={lock ? 'refusal' : ''}>
          {lock?.long ?? `Level ${level}`}, {buildMinutes ? pacedText(buildMinutes, ui.setup.pace) : 'instant'}
        </small>
      </header>
      <Price ui={ui} goods={cost} />
      <small>{about}</small>
    </>
  );
}
