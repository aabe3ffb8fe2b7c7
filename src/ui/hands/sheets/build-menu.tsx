import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BUILDING_TYPES, BUILDINGS, CATEGORIES, type BuildingType } from '../../../content/structures.ts';
import type { Round } from '../../state.ts';
import { chooseBlueprint } from '../moves.ts';
import { buildingPicture } from '../portraits.ts';
import { Price } from '../price.tsx';
import { handsOf } from '../state.ts';
import { Thumbnail } from '../thumbnail.tsx';
import { pacedText } from '../words.ts';
import { Frame } from './frame.tsx';

function matches(type: BuildingType, search: string): boolean {
  const { name, category } = BUILDINGS[type];
  return `${name} ${category}`.toLowerCase().includes(search.trim().toLowerCase());
}

interface EntryProps {
  round: Round;
  type: BuildingType;
  onChoose: () => void;
}

function Entry({ round, type, onChoose }: EntryProps): JSX.Element {
  const { name, about, cost, level, buildMinutes } = BUILDINGS[type];
  const blueprint = handsOf(round).blueprint.value;
  const isChosen = blueprint?.type === type && !blueprint.moving;
  const isLocked = round.hud.value.player.level < level;
  return (
    <button
      class={`button plan ${isLocked ? 'unowned' : ''}`}
      aria-label={name}
      aria-pressed={isChosen}
      title={about}
      onClick={onChoose}
    >
      <Thumbnail name={buildingPicture(type)} />
      <span>{name}</span>
      <small class={isLocked ? 'refusal' : ''}>{isLocked ? `Needs level ${level}` : `Level ${level}`}</small>
      <Price round={round} goods={cost} />
      <small>{buildMinutes ? pacedText(buildMinutes, round.setup.pace) : 'Instant'}</small>
      {isChosen && <small class="about">{about}</small>}
    </button>
  );
}

export function BuildMenu({ round }: { round: Round }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState('');
  const leave = (): void => void (round.building.value = false);
  const groups = CATEGORIES.map((category) => ({
    category,
    types: BUILDING_TYPES.filter((type) => BUILDINGS[type].category === category && matches(type, search)),
  })).filter(({ types }) => types.length > 0);

  /** The field gives up the keys, so that they walk and rotate again. */
  function choose(type: BuildingType): void {
    field.current?.blur();
    chooseBlueprint(round, type);
  }

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Enter' && groups.length > 0) choose(groups[0].types[0]);
    if (event.key === 'Escape') field.current?.blur();
  }

  return (
    <Frame title="Build" onClose={leave}>
      <input
        ref={field}
        type="search"
        placeholder="Search"
        aria-label="Search buildings"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="plans">
        {groups.map(({ category, types }) => (
          <details key={category} open>
            <summary>
              {category} ({types.length})
            </summary>
            {types.map((type) => (
              <Entry key={type} round={round} type={type} onChoose={() => choose(type)} />
            ))}
          </details>
        ))}
        {groups.length === 0 && <p>No building has that name.</p>}
      </div>
      <small>Click a building to move or remove it.</small>
      <button class="button" onClick={leave}>
        Exit Build Mode
      </button>
    </Frame>
  );
}
