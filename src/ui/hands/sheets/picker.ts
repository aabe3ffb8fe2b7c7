import type { BuildingInspection } from '../../../protocol/inspection.ts';
import type { Services } from '../../services.ts';
import type { Round } from '../../state.ts';
import type { Chore } from '../intent.ts';

export interface PickerProps {
  round: Round;
  plots: BuildingInspection[];
  onClose: () => void;
}

/** Orders chores one after another, as far as the stock goes. Only if none can be done is the player told why. */
export async function sendInTurn({ ask, send }: Services, chores: Chore[], most = Infinity): Promise<void> {
  const verdicts = await Promise.all(chores.map((chore) => ask.check(chore)));
  const doable = chores.filter((_, index) => verdicts[index].ok).slice(0, most);
  const orders = doable.length > 0 ? doable : chores.slice(0, 1);
  await Promise.all(orders.map((chore, index) => send({ ...chore, queue: index > 0 })));
}
