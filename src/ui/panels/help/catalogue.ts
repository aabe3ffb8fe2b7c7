// An entry for every item, building and creature, read from the content.
import type { Pace } from '../../../content/calendar.ts';
import {
  behaviourOf,
  COMPANION_KINDS,
  COMPANIONS,
  CREATURES,
  ENEMIES,
  ENEMY_KINDS,
  ZOMBIE_KINDS,
  ZOMBIES,
  type CreatureKind,
} from '../../../content/creatures.ts';
import { TOOLS } from '../../../content/farming.ts';
import { ITEM_NAMES, ITEMS, listGoods, type Item } from '../../../content/items.ts';
import { NODE_TYPES, NODES, type NodeType } from '../../../content/nodes.ts';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from '../../../content/structures.ts';
import { PREDATOR_KINDS, PREDATORS } from '../../../content/wildlife.ts';
import { buildingPicture, VISITOR_PORTRAITS } from '../../kit/portraits.ts';
import { capitalised } from '../../text/format.ts';
import { pacedText, yieldText } from '../../text/targets.ts';
import type { Entry } from './entry.ts';

const coins = (count: number | undefined): string | undefined => (count ? listGoods({ darkCoins: count }) : undefined);

function itemEntry(item: Item): Entry {
  const { name, about, price, worth, most } = ITEMS[item];
  const facts = { Costs: coins(price), 'Sells for': coins(worth), 'Most carried': most };
  return { title: name, shelf: 'Item', picture: item, paragraphs: [about], facts };
}

function buildingEntry(type: BuildingType, pace: Pace): Entry {
  const { name, about, category, cost, level, size, hp, buildMinutes, most } = BUILDINGS[type];
  const takes = buildMinutes && pacedText(buildMinutes, pace);
  const plan = category && { Under: category, Costs: listGoods(cost), Level: level, 'Built in': takes };
  const facts = { ...plan, Size: `${size}×${size}`, HP: hp, 'Most on a farm': most };
  return { title: name, shelf: 'Building', picture: buildingPicture(type), paragraphs: [about], facts };
}

function nodeEntry(type: NodeType): Entry {
  const { name, about, tools, yields } = NODES[type];
  const facts = { Tool: tools.map((tool) => TOOLS[tool].name).join(' or '), Gives: yieldText(yields) || undefined };
  return { title: name, shelf: 'Wilds', picture: `${type}:0`, paragraphs: [about], facts };
}

function creatureEntry(kind: CreatureKind, about: string, more?: Entry['facts']): Entry {
  const { name, hp, attack, defence, tilesPerSecond, ranged } = CREATURES[kind];
  const facts = {
    HP: hp,
    Attack: attack,
    Defence: defence,
    'Tiles a second': tilesPerSecond,
    Range: ranged?.range,
    ...more,
  };
  return {
    title: name,
    shelf: 'Creature',
    picture: kind,
    paragraphs: [[about, behaviourOf(kind).about, behaviourOf(kind).counter].join(' ').trim()],
    facts,
  };
}

export function catalogue(pace: Pace): Entry[] {
  return [
    ...ITEM_NAMES.map(itemEntry),
    ...BUILDING_TYPES.map((type) => buildingEntry(type, pace)),
    ...NODE_TYPES.map(nodeEntry),
    creatureEntry('necromancer', 'You.'),
    ...ZOMBIE_KINDS.map((kind) => {
      const { level, growMinutes, season, harvestCoins } = ZOMBIES[kind];
      return creatureEntry(kind, 'A zombie that you grow from seed.', {
        Level: level,
        'Grows in': pacedText(growMinutes, pace),
        Season: capitalised(season),
        'Harvest pays': coins(harvestCoins),
      });
    }),
    ...ENEMY_KINDS.map((kind) => creatureEntry(kind, 'An enemy.', { XP: ENEMIES[kind].xp })),
    ...COMPANION_KINDS.map((kind) => creatureEntry(kind, `A companion. ${COMPANIONS[kind].about}`)),
    ...PREDATOR_KINDS.map((kind): Entry => {
      const { name, about, tilesPerSecond } = PREDATORS[kind];
      const facts = { 'Tiles a second': tilesPerSecond };
      return {
        title: name,
        shelf: 'Creature',
        picture: VISITOR_PORTRAITS[kind],
        paragraphs: [`A predator. ${about}`],
        facts,
      };
    }),
  ];
}
