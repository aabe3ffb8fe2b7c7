import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DUTIES, FOOD_NAMES, type Duty, type Food } from '../../../content/care.ts';
import type { ZombieCard } from '../../../protocol/roster.ts';
import { DUTY_ACTIONS } from '../../input/actions.ts';
import { Art } from '../../kit/art.tsx';
import { ActionCap } from '../../kit/cap.tsx';
import { Choice } from '../../kit/choice.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { careForAll, commandSelection } from '../../state/selection.ts';
import { useServices } from '../../state/services.ts';
import { dutiesIn, foodOption, PETTING_NOTE } from './options.ts';

interface CommandsProps {
  ui: GameUi;
  cards: ZombieCard[];
}

function DutyButton({ ui, cards, duty }: CommandsProps & { duty: Duty }): JSX.Element {
  const services = useServices();
  const { name, about } = DUTIES[duty];
  const action = DUTY_ACTIONS[duty];
  return (
    <button
      class="button"
      data-label={name}
      aria-pressed={cards.every(({ life }) => life?.duty === duty)}
      title={about}
      onClick={() => commandSelection(services, ui, duty)}
    >
      <Art name={duty} />
      {name}
      {action && <ActionCap action={action} />}
    </button>
  );
}

/** Pet, feed and the duties, for one zombie or many. The foods take the duties' place while one is being chosen. */
export function Commands({ ui, cards }: CommandsProps): JSX.Element {
  const services = useServices();
  const [isFeeding, setFeeding] = useState(false);
  const all = cards.length > 1 ? ' all' : '';
  const care = (food?: Food): void => void careForAll(services, ui, cards, food);
  return (
    <>
      <div class="zombie-care wrapped">
        <button
          class="button"
          aria-disabled={cards.every(({ pettedToday }) => pettedToday)}
          title={PETTING_NOTE}
          onClick={() => care()}
        >
          <Art name="pet" />
          Pet{all}
        </button>
        <button class="button" aria-pressed={isFeeding} onClick={() => setFeeding(!isFeeding)}>
          <Art name="rottenMeat" />
          Feed{all}
        </button>
      </div>
      {isFeeding ? (
        FOOD_NAMES.map((food) => (
          <Choice
            key={food}
            ui={ui}
            option={{ ...foodOption(ui, cards[0].id, food), act: () => care(food) }}
            onChosen={() => setFeeding(false)}
          />
        ))
      ) : (
        <div class="zombie-duties wrapped" role="group" aria-label="Commands">
          {dutiesIn(ui).map((duty) => (
            <DutyButton key={duty} ui={ui} cards={cards} duty={duty} />
          ))}
        </div>
      )}
    </>
  );
}
