import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isBuiltAtNight } from '../../../content/night-stock.ts';
import { BUILDING_TYPES, BUILDINGS, CATEGORIES, firstWeekOf, type BuildingType } from '../../../content/structures.ts';
import { hasWords, searchWords } from '../../../core/search.ts';
import { how } from '../../input/instructions.ts';
import { Button } from '../../kit/button.tsx';
import { SidePanelFrame } from '../../kit/side-panel.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { chooseBlueprint } from '../../state/tools.ts';
import { PlanCard, PlanTile } from './plans.tsx';

function matches(type: BuildingType, search: string): boolean {
  const { name, category } = BUILDINGS[type];
  return hasWords(`${name} ${category}`, searchWords(search));
}

/** A building that waits for a week is listed from this many weeks before it. A search finds it sooner. */
const WEEKS_AHEAD = 2;

function isListed({ live, mode }: GameUi, type: BuildingType): boolean {
  return firstWeekOf(type, mode.value) <= live.calendar.week + WEEKS_AHEAD;
}

/** Where there is no farming, the defences come first. */
const NIGHT_CATEGORIES = CATEGORIES.toSorted((a, b) => Number(b === 'Defence') - Number(a === 'Defence'));

export function BuildMenu({ ui }: { ui: GameUi }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState('');
  const [pointed, setPointed] = useState<BuildingType>();
  const blueprint = ui.blueprint.value;
  const [cameCarrying] = useState(blueprint !== undefined);
  const chosen = blueprint?.moving ? undefined : blueprint?.type;
  const leave = (): void => void (ui.building.value = false);
  const { barren } = ui.mode.value;
  const groups = (barren ? NIGHT_CATEGORIES : CATEGORIES)
    .map((category) => ({
      category,
      types: BUILDING_TYPES.filter(
        (type) =>
          BUILDINGS[type].category === category &&
          (!barren || isBuiltAtNight(type)) &&
          (search ? matches(type, search) : isListed(ui, type)),
      ),
    }))
    .filter(({ types }) => types.length > 0);
  const described = pointed ?? (search && !chosen ? groups.at(0)?.types[0] : chosen);

  /** The field gives up the keys, so that they walk and rotate again. */
  function choose(type: BuildingType): void {
    field.current?.blur();
    chooseBlueprint(ui, type);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && groups.length > 0) choose(groups[0].types[0]);
    if (event.key === 'Escape') field.current?.blur();
    if (event.key === 'Enter' || event.key === 'Escape') event.stopPropagation();
  }

  const heading = (
    <>
      <h2>Build</h2>
      <input
        ref={field}
        type="search"
        placeholder="Search"
        aria-label="Search buildings"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </>
  );

  return (
    <SidePanelFrame class="build-menu" aside={cameCarrying} title="Build" heading={heading} onClose={leave}>
      <div class="plans">
        {groups.map(({ category, types }) => (
          <div key={category} class="wrapped" role="group" aria-label={category}>
            <small>{category}</small>
            {types.map((type) => (
              <PlanTile
                key={type}
                ui={ui}
                type={type}
                isChosen={type === chosen}
                onChoose={() => choose(type)}
                onPoint={setPointed}
              />
            ))}
          </div>
        ))}
        {groups.length === 0 && <p>No building has that name.</p>}
      </div>
      <div class="plan-card">
        {described ? (
          <PlanCard ui={ui} type={described} />
        ) : (
          <>
            <small>Choose a plan. {how({ use: 'a building' })} to move or remove it.</small>
            <Button text="Exit Build Mode" onClick={leave} />
          </>
        )}
      </div>
    </SidePanelFrame>
  );
}
