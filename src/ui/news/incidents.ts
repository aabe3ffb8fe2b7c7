// The toasts for what the player has done, or has had done to them.
import { FOODS, HAPPINESS } from '../../content/care.ts';
import { ITEMS, listGoods, SEED_OF } from '../../content/items.ts';
import { QUALITIES } from '../../content/qualities.ts';
import { MUTATIONS, TRAITS } from '../../content/traits.ts';
import { PREDATORS } from '../../content/wildlife.ts';
import type { Incident, TheftStage } from '../../protocol/events.ts';
import type { Notice } from '../state/game-ui.ts';
import { countText } from '../text/format.ts';
import { offerNotice, warbandNotice } from './happenings.ts';

const THEFTS: Record<TheftStage, (goods: string) => Omit<Notice, 'icon'>> = {
  taken: (goods) => ({ tone: 'warning', text: `A thief has ${goods}`, detail: 'Stop it before it gets away.' }),
  recovered: (goods) => ({ tone: 'good', text: `${goods} recovered` }),
  lost: (goods) => ({ tone: 'blood', text: `A thief got away with ${goods}` }),
};

function* harvestNotices(incident: Extract<Incident, { kind: 'harvested' }>): Generator<Notice> {
  const { name, quality, stored, first, mutation } = incident;
  const detail = `${QUALITIES[quality].name} quality${stored ? ', sent to the crypt' : ''}.`;
  // A tender's harvests are routine.
  if (incident.player !== undefined)
    yield { icon: stored ? 'crypt' : 'zombie', tone: 'good', text: `${name} harvested!`, detail, topic: 'harvest' };
  if (mutation) {
    const { name: gift, about } = MUTATIONS[mutation];
    yield { icon: mutation, tone: 'good', text: `${name} has ${gift}!`, detail: about, topic: 'mutation' };
  }
  if (first) yield { icon: 'book', tone: 'good', text: 'New Zombie Discovered!', detail: 'Check Compendium.' };
}

/** Goods gained have none: they float up from where they were won, and flash in the resource bar. */
export function* noticesOfIncident(incident: Incident, week: number): Generator<Notice> {
  switch (incident.kind) {
    case 'planted': {
      const seed = SEED_OF[incident.seed];
      yield { icon: seed, tone: 'plain', text: `${ITEMS[seed].name} planted!`, topic: 'planted' };
      break;
    }
    case 'harvested':
      yield* harvestNotices(incident);
      break;
    case 'petted': {
      const detail = `+${HAPPINESS.petted}% Happiness`;
      yield { icon: 'pet', tone: 'good', text: `${incident.name} enjoyed that!`, detail, topic: 'care' };
      break;
    }
    case 'fed': {
      const { happiness, xp } = FOODS[incident.food];
      const detail = `+${happiness}% Happiness${xp > 0 ? `, +${xp} XP` : ''}`;
      yield { icon: incident.food, tone: 'good', text: `${incident.name} gobbled it up!`, detail, topic: 'care' };
      break;
    }
    case 'grew': {
      const trait = incident.trait && TRAITS[incident.trait];
      const detail = trait && `${trait.name}: ${trait.about}`;
      yield {
        icon: 'train',
        tone: 'good',
        text: `${incident.name} reached level ${incident.level}`,
        detail,
        topic: 'grew',
      };
      break;
    }
    case 'merged':
      yield {
        icon: 'merge',
        tone: 'good',
        text: `${incident.name} is now ${QUALITIES[incident.quality].name}!`,
        topic: 'merged',
      };
      break;
    case 'robbed': {
      const text = `A ${PREDATORS[incident.by].name.toLowerCase()} stole ${listGoods(incident.goods)}`;
      yield { icon: 'bird', tone: 'warning', text, detail: 'It will be back for more.', topic: 'bird' };
      break;
    }
    case 'theft':
      yield { ...THEFTS[incident.stage](listGoods(incident.goods)), icon: 'darkCoins', topic: 'theft' };
      break;
    case 'moon_called': {
      const text = `${countText(incident.days, 'day', 'days')} given up`;
      if (incident.days > 0)
        yield { icon: 'omen', tone: 'good', text, detail: `${listGoods(incident.goods)}, ${incident.xp} XP` };
      break;
    }
    case 'offer_taken':
      yield offerNotice(incident, week);
      break;
    case 'warband_ended':
      yield warbandNotice(incident);
      break;
    case 'curse_lifted':
      yield { icon: 'artifact', tone: 'good', text: 'The curse is lifted', detail: listGoods(incident.goods) };
      break;
    case 'repaired': {
      const text = `${countText(incident.count, 'structure', 'structures')} repaired`;
      const detail = incident.left > 0 ? `${incident.left} still to mend.` : undefined;
      yield { icon: 'repair', tone: incident.left > 0 ? 'warning' : 'good', text, detail, topic: 'repaired' };
      break;
    }
    case 'given_up':
      yield { icon: 'cross', tone: 'warning', text: 'Order given up', detail: incident.reason };
      break;
  }
}
