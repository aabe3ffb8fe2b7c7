// The toasts for what happens on the farm, and for what the player has done there.
import { ZOMBIE_KINDS, ZOMBIES } from '../content/creatures.ts';
import { ITEMS, listGoods, SEED_OF } from '../content/items.ts';
import { QUALITIES } from '../content/qualities.ts';
import { BUILDING_TYPES, BUILDINGS } from '../content/structures.ts';
import { WEATHER_NAMES, WEATHERS } from '../content/weather.ts';
import type { Deed, HudUpdate } from '../protocol/hud.ts';
import { countText } from './format.ts';
import type { Notice } from './state.ts';

export function* noticesOfEvents(events: HudUpdate['events']): Generator<Notice> {
  for (const kind of ZOMBIE_KINDS) {
    const count = events[`ripe:${kind}`];
    if (!count) continue;
    const { name } = ZOMBIES[kind];
    const text = count > 1 ? `${count} ${name} plots are ready to harvest!` : `${name} is ready to harvest!`;
    yield { icon: 'scythe', tone: 'good', text, topic: `ripe:${kind}` };
  }
  for (const type of BUILDING_TYPES) {
    const { name, works } = BUILDINGS[type];
    if (events[`built:${type}`])
      yield {
        icon: 'build',
        tone: 'good',
        text: 'Construction complete',
        detail: `${name} built!`,
        topic: `built:${type}`,
      };
    if (events[`batch_done:${type}`] && works) {
      yield {
        icon: 'fertilizer',
        tone: 'good',
        text: `${name} is done`,
        detail: `Collect ${listGoods(works.output)}.`,
      };
    }
  }
  if (events.well_full)
    yield { icon: 'bloodWater', tone: 'plain', text: 'Blood Well is full!', detail: 'Collect Blood Water.' };
  if (events.grave_opened)
    yield { icon: 'skull', tone: 'blood', text: 'The curse wakes', detail: 'Slay its guardians for the hoard.' };
  for (const weather of WEATHER_NAMES) {
    if (!events[`approaching:${weather}`]) continue;
    const { name, effects } = WEATHERS[weather];
    const text = weather === 'clear' ? 'The sky is clearing…' : `${name} approaching…`;
    yield { icon: weather, tone: 'plain', text, detail: effects[0], topic: 'weather' };
  }
}

/** Goods gained have none: they float up from where they were won, and flash in the resource bar. */
export function* noticesOfDeed(deed: Deed): Generator<Notice> {
  switch (deed.kind) {
    case 'planted':
      yield {
        icon: SEED_OF[deed.seed],
        tone: 'plain',
        text: `${ITEMS[SEED_OF[deed.seed]].name} planted!`,
        topic: 'planted',
      };
      break;
    case 'harvested': {
      const detail = `${QUALITIES[deed.quality].name} quality${deed.stored ? ', sent to the crypt' : ''}.`;
      yield {
        icon: deed.stored ? 'crypt' : 'zombie',
        tone: 'good',
        text: `${deed.name} harvested!`,
        detail,
        topic: 'harvest',
      };
      if (deed.first) {
        const { name } = ZOMBIES[deed.zombie];
        yield {
          icon: 'star',
          tone: 'good',
          text: 'New zombie discovered!',
          detail: `Your first ${name}.`,
          topic: name,
        };
      }
      break;
    }
    case 'curse_lifted':
      yield { icon: 'artifact', tone: 'good', text: 'The curse is lifted', detail: listGoods(deed.goods) };
      break;
    case 'repaired': {
      const text = `${countText(deed.count, 'structure', 'structures')} repaired`;
      const detail = deed.left > 0 ? `${deed.left} still to mend.` : undefined;
      yield { icon: 'repair', tone: deed.left > 0 ? 'warning' : 'good', text, detail, topic: 'repaired' };
      break;
    }
    case 'given_up':
      yield { icon: 'cross', tone: 'warning', text: 'Order given up', detail: deed.reason };
      break;
  }
}
