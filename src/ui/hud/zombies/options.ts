import { DUTIES, DUTY_NAMES, FOOD_NAMES, HAPPINESS, type Duty, type Food } from '../../../content/care.ts';
import { ITEMS } from '../../../content/items.ts';
import { isWorkDuty } from '../../../content/labour.ts';
import type { ZombieCard } from '../../../protocol/roster.ts';
import type { Option } from '../../kit/choice.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import type { TargetMenu } from '../../state/interaction.ts';
import { careFor } from '../../state/selection.ts';
import { select } from '../../state/tools.ts';
import { foodText, signedText } from '../../text/zombies.ts';

export const PETTING_NOTE = `${signedText(HAPPINESS.petted)} happiness, once a day`;

/** Work is offered only on a farm. */
export function dutiesIn({ mode }: GameUi): Duty[] {
  return DUTY_NAMES.filter((duty) => mode.value.farming || !isWorkDuty(duty));
}

export function foodOption(ui: GameUi, zombieId: number, food: Food): Option {
  const stock = ui.live.inventory[food];
  return { label: ITEMS[food].name, icon: food, stock, note: foodText(food), command: careFor(zombieId, food) };
}

/** A zombie's right-click menu, or the branch of it that is open. */
export function zombieOptions(ui: GameUi, { id: zombieId }: ZombieCard, menu: TargetMenu): Option[] {
  if (menu.branch === 'foods') return FOOD_NAMES.map((food) => foodOption(ui, zombieId, food));
  if (menu.branch === 'duties') {
    return dutiesIn(ui).map((duty) => ({
      label: DUTIES[duty].name,
      icon: duty,
      command: { type: 'COMMAND_ZOMBIE', zombieId, command: duty },
    }));
  }
  const open = (branch: TargetMenu['branch']) => (): void => void (ui.menu.value = { ...menu, branch });
  return [
    { label: 'Pet', icon: 'pet', note: PETTING_NOTE, command: careFor(zombieId) },
    { label: 'Feed…', icon: 'rottenMeat', act: open('foods') },
    { label: 'Command…', icon: 'follow', act: open('duties') },
    { label: 'Send to Crypt', icon: 'crypt', command: { type: 'STORE_ZOMBIE', zombieId } },
    { label: 'Inspect', icon: 'help', act: () => select(ui, [zombieId]) },
  ];
}
