import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { FOODS as MEALS, type Food } from '../../../content/care.ts';
import { ZOMBIE_KINDS, ZOMBIES, type ZombieKind } from '../../../content/creatures.ts';
import { ITEM_NAMES, ITEMS, SEED_OF, type Item } from '../../../content/items.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import { Art } from '../../kit/art.tsx';
import { Button } from '../../kit/button.tsx';
import { GoodsList } from '../../kit/goods-list.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { capitalised, numberText } from '../../text/format.ts';
import { pacedText } from '../../text/targets.ts';
import { CommandButton } from '../parts/command-button.tsx';

const SEEDS: Item[] = Object.values(SEED_OF);
const FOODS = ITEM_NAMES.filter((item) => ITEMS[item].price && !SEEDS.includes(item));

/** Where nobody goes hungry, food is only a treat. */
function treatText(food: Food): string {
  const { happiness, xp } = MEALS[food];
  return `Feed it to a zombie for +${happiness}% happiness${xp > 0 ? ` and ${xp} XP` : ''}. Happy zombies fight harder.`;
}

function Trade({ trade, label }: { trade: CommandOf<'BUY' | 'SELL'>; label: string }): JSX.Element {
  return (
    <CommandButton repeats command={trade} label={`${label} ${ITEMS[trade.item].name}`}>
      {label}
    </CommandButton>
  );
}

function Offer({ ui, item }: { ui: GameUi; item: Item }): JSX.Element {
  return (
    <>
      <td>{numberText(ui.live.inventory[item])}</td>
      <td>
        <GoodsList goods={{ darkCoins: ITEMS[item].price }} />
      </td>
      <td class="deals">
        <Trade trade={{ type: 'BUY', item, count: 1 }} label="Buy" />
      </td>
    </>
  );
}

function ItemName({ item }: { item: Item }): JSX.Element {
  return (
    <th scope="row">
      <Art name={item} />
      {ITEMS[item].name}
    </th>
  );
}

function SeedRow({ ui, kind }: { ui: GameUi; kind: ZombieKind }): JSX.Element {
  const { hp, attack, defence, ranged, growMinutes, season, level } = ZOMBIES[kind];
  const { daylight, player } = ui.live;
  return (
    <tr>
      <ItemName item={SEED_OF[kind]} />
      <td>{hp}</td>
      <td>
        {attack}
        {ranged && <small> ranged</small>}
      </td>
      <td>{defence}</td>
      <td>{pacedText(growMinutes, ui.setup.pace)}</td>
      <td>{season === daylight.season ? <em>{capitalised(season)} (now)</em> : capitalised(season)}</td>
      <td class={level > player.level ? 'bad' : ''}>{level}</td>
      <Offer ui={ui} item={SEED_OF[kind]} />
    </tr>
  );
}

function Headings({ names }: { names: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name}>{name}</th>
        ))}
        <td />
      </tr>
    </thead>
  );
}

function Buying({ ui }: { ui: GameUi }): JSX.Element {
  const kinds = ui.mode.value.barren ? [] : ZOMBIE_KINDS;
  const facts = kinds.length > 0 ? ['HP', 'Attack', 'Defence', 'Grows in', 'Season', 'Level'] : ['Use'];
  return (
    <table>
      <Headings names={['Item', ...facts, 'Held', 'Price']} />
      <tbody>
        {kinds.map((kind) => (
          <SeedRow key={kind} ui={ui} kind={kind} />
        ))}
        {FOODS.map((item) => (
          <tr key={item}>
            <ItemName item={item} />
            <td colSpan={facts.length}>
              <small>{ui.mode.value.barren ? treatText(item as Food) : ITEMS[item].about}</small>
            </td>
            <Offer ui={ui} item={item} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Selling({ ui }: { ui: GameUi }): JSX.Element {
  const { inventory } = ui.live;
  // A row that sells out stays, or a second click would land on the next item's "Sell all".
  const listed = useRef(new Set<Item>()).current;
  for (const item of ITEM_NAMES) if (ITEMS[item].worth && inventory[item] > 0) listed.add(item);
  if (listed.size === 0) return <p>You have nothing that the hut would buy.</p>;
  return (
    <table>
      <Headings names={['Item', 'Held', 'Each fetches']} />
      <tbody>
        {[...listed].map((item) => (
          <tr key={item}>
            <ItemName item={item} />
            <td>{numberText(inventory[item])}</td>
            <td>
              <GoodsList goods={{ darkCoins: ITEMS[item].worth }} />
            </td>
            <td class="deals">
              <Trade trade={{ type: 'SELL', item, count: 1 }} label="Sell 1" />
              <Trade trade={{ type: 'SELL', item, count: 10 }} label="Sell 10" />
              <Trade trade={{ type: 'SELL', item, count: inventory[item] || 1 }} label="Sell all" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Shop({ ui }: { ui: GameUi }): JSX.Element {
  const selling = useSignal(false);
  return (
    <div class="hall-column">
      <div class="counter row">
        <Button text="Buy" aria-pressed={!selling.value} onClick={() => (selling.value = false)} />
        <Button text="Sell" aria-pressed={selling.value} onClick={() => (selling.value = true)} />
      </div>
      <div class="ledger">{selling.value ? <Selling ui={ui} /> : <Buying ui={ui} />}</div>
    </div>
  );
}
