// The content's costs and stats as a page of Markdown.
import { BOON_NAMES, BOONS } from '../content/boons.ts';
import { FINAL_WEEK, pacedSeconds, PACES } from '../content/calendar.ts';
import { FOODS } from '../content/care.ts';
import { behaviourOf, COMPANIONS, ENEMIES, ZOMBIES, type EnemyKind } from '../content/creatures.ts';
import { DEEDS } from '../content/deeds.ts';
import { DIFFICULTIES } from '../content/difficulty.ts';
import { EVOLUTIONS } from '../content/evolutions.ts';
import { FERTILIZERS, TOOLS } from '../content/farming.ts';
import { HAPPENINGS } from '../content/happenings.ts';
import { ITEMS, listGoods } from '../content/items.ts';
import { JOBS } from '../content/jobs.ts';
import { BIOMES, EXPANSIONS } from '../content/land.ts';
import { CURSES } from '../content/loot.ts';
import { NODES } from '../content/nodes.ts';
import { OFFERS } from '../content/offers.ts';
import { OMENS } from '../content/omens.ts';
import { QUALITIES } from '../content/qualities.ts';
import { RAID_SITES } from '../content/raids.ts';
import { FAMILIES, isRelic, RELICS } from '../content/relics.ts';
import { RESEARCH } from '../content/research.ts';
import { ABILITIES, SPELLS, type SpellName } from '../content/spells.ts';
import { BUILDINGS } from '../content/structures.ts';
import { BRANCHES, branchesOf, priceOf, RANKS, TOWER_TYPES, turretOf, weekOfUpgrade } from '../content/towers.ts';
import { MUTATIONS, TRAITS } from '../content/traits.ts';
import { campaignFury, readyFarmFury, wavePool, waveSize } from '../content/waves.ts';
import { GRADE_NAMES, GRADES, WEAPONS } from '../content/weapons.ts';
import { SEASONS, WEATHERS } from '../content/weather.ts';
import { dealText } from '../ui/text/happenings.ts';
import { optionsText } from '../ui/text/runs.ts';
import { named, percent, rowsOf, section, stats, yieldText, type Row } from './table-rows.ts';

export const TABLES_PATH = 'docs/players/tables.md';

function farmTables(): Record<string, Row[]> {
  return {
    Zombies: rowsOf(ZOMBIES, (zombie, kind) => ({
      ...named(zombie.name, kind),
      ...stats(zombie),
      'Grows, min': zombie.growMinutes,
      Season: zombie.season,
      'Harvest coins': zombie.harvestCoins,
      Level: zombie.level,
      Job: `${JOBS[kind].name}. ${JOBS[kind].about}`,
    })),
    Qualities: rowsOf(QUALITIES, ({ name, might, odds, mutates }) => ({
      Name: name,
      Stats: `×${might}`,
      'Odds without care': percent(odds),
      Mutates: percent(mutates),
    })),
    Fertilizers: rowsOf(FERTILIZERS, ({ costs, growth, tierChance }, item) => ({
      ...named(ITEMS[item].name, item),
      Cost: costs.map(listGoods).join(', or '),
      Growth: `+${growth}%`,
      'Chance of a finer tier': percent(tierChance),
    })),
    Buildings: rowsOf(BUILDINGS, ({ name, category, cost, level, week, size, hp, buildMinutes, about }, type) => ({
      ...named(name, type),
      Cost: category ? listGoods(cost) : 'Cannot be built',
      Level: level,
      Week: week,
      Size: `${size}×${size}`,
      HP: hp,
      'Builds, min': buildMinutes,
      Use: about,
    })),
    Nodes: rowsOf(NODES, ({ name, tools, seconds, yields, cursed, xp, respawnMinutes }, type) => ({
      ...named(name, type),
      Tool: tools.map((tool) => TOOLS[tool].name).join(' or '),
      'Work, s': seconds,
      Yield: cursed ? 'See Curses' : yieldText(yields),
      XP: xp,
      'Returns, min': respawnMinutes,
    })),
    Items: rowsOf(ITEMS, ({ name, price, worth, about }, item) => ({
      ...named(name, item),
      'Buy for': price,
      'Sell for': worth,
      About: about,
    })),
    Weather: rowsOf(WEATHERS, ({ name, minutes, odds, effects }, weather) => ({
      ...named(name, weather),
      'Lasts, min': minutes,
      ...Object.fromEntries(SEASONS.map((season) => [`In ${season}`, `${odds[season]}%`])),
      Effects: effects.join('; '),
    })),
  };
}

/** Zombies' gifts, and all that a farm has to strive for. */
function lifeTables(): Record<string, Row[]> {
  return {
    Foods: rowsOf(FOODS, ({ happiness, xp }, food) => ({
      ...named(ITEMS[food].name, food),
      Happiness: `+${happiness}`,
      XP: xp,
    })),
    Traits: rowsOf(TRAITS, ({ name, about }, trait) => ({ ...named(name, trait), Effect: about })),
    Mutations: rowsOf(MUTATIONS, ({ name, cost, about }, mutation) => ({
      ...named(name, mutation),
      Cost: listGoods(cost),
      Effect: about,
    })),
    Happenings: rowsOf(HAPPENINGS, ({ name, about, ignored }, kind) => ({
      ...named(name, kind),
      About: about,
      'If ignored': ignored,
    })),
    Offers: rowsOf(OFFERS, ({ name, terms }, offer) => ({
      ...named(name, offer),
      'Cost in week 4': listGoods(terms(4, 0).cost ?? {}) || undefined,
      'Cost in week 8': listGoods(terms(8, 0).cost ?? {}) || undefined,
      'In week 4': dealText({ offer, terms: terms(4, 0), goods: terms(4, 0).goods ?? {}, given: [] }),
    })),
    Land: EXPANSIONS.map(({ name, level, cost, biome }) => ({
      Name: name,
      Level: level,
      Cost: listGoods(cost),
      Biome: biome ? `${BIOMES[biome].name}. ${BIOMES[biome].about}` : 'That of the nearest side.',
    })),
    Weapons: rowsOf(WEAPONS, ({ name, about, power, cooldownSeconds, costs }, weapon) => ({
      ...named(name, weapon),
      Damage: `×${power}`,
      'Every, s': cooldownSeconds,
      ...Object.fromEntries(
        GRADE_NAMES.map((grade) => [
          `${GRADES[grade].name} (×${GRADES[grade].power}, level ${GRADES[grade].level})`,
          listGoods(costs[grade]) || 'Yours from the start',
        ]),
      ),
      Use: about,
    })),
    Research: rowsOf(RESEARCH, ({ name, after, cost, minutes, about }, key) => ({
      ...named(name, key),
      After: after && RESEARCH[after].name,
      Cost: listGoods(cost),
      'Takes, min': minutes,
      Effect: about,
    })),
    Raids: rowsOf(RAID_SITES, ({ name, garrison, might, xp, spoils }, raid) => ({
      ...named(name, raid),
      Garrison: Object.entries(garrison)
        .map(([kind, count]) => `${count} × ${ENEMIES[kind as EnemyKind].name}`)
        .join(', '),
      Might: `×${might}`,
      XP: xp,
      Spoils: yieldText(spoils),
    })),
    Companions: rowsOf(COMPANIONS, (companion, kind) => ({ ...named(companion.name, kind), ...stats(companion) })),
  };
}

function fightTables(): Record<string, Row[]> {
  return {
    Abilities: rowsOf(ABILITIES, ({ name, cooldownSeconds, about }, key) => ({
      ...named(name, key),
      'Ready every, s': cooldownSeconds,
      Level: key in SPELLS ? SPELLS[key as SpellName].level : 1,
      Effect: about,
    })),
    Towers: TOWER_TYPES.flatMap((type) =>
      [undefined, ...branchesOf(type)].map((branch) => {
        const { attack, range, reloadSeconds, does } = turretOf(type, branch && { branch, rank: 1 });
        const { name, about } = branch ? BRANCHES[branch] : BUILDINGS[type];
        return {
          ...named(branch ? `${BUILDINGS[type].name}: ${name}` : name, branch ?? type),
          Attack: does === 'swallow' ? 'A kill' : attack,
          'Every, s': reloadSeconds,
          Range: range,
          'Coins, by rank': branch && RANKS.prices.map((_, rank) => priceOf({ branch, rank: rank + 1 })).join(', '),
          'Week, by rank': branch && RANKS.weeks.map((_, rank) => weekOfUpgrade({ branch, rank: rank + 1 })).join(', '),
          Effect: about,
        };
      }),
    ),
    Enemies: rowsOf(ENEMIES, (enemy, kind) => ({
      ...named(enemy.name, kind),
      ...stats(enemy),
      XP: enemy.xp,
      Drops: yieldText(ENEMIES[kind].drops),
      Habit: behaviourOf(kind).about ?? '',
    })),
    Waves: Array.from({ length: FINAL_WEEK }, (_, index) => index + 1).map((week) => ({
      Week: week,
      Enemies: waveSize(week),
      Fury: `×${campaignFury(week)}`,
      'In Blood Moon Now': `×${readyFarmFury(week).toFixed(1)}`,
      'Drawn from': [...new Set(wavePool(week))].map((kind) => ENEMIES[kind].name).join(', '),
    })),
    Curses: CURSES.map(({ name, guardians, might, xp, hoard }) => ({
      Name: name,
      Guardians: guardians.length,
      Might: `×${might}`,
      XP: xp,
      Hoard: yieldText(hoard),
    })),
    Omens: rowsOf(OMENS, ({ name, fromWeek, about }) => ({ Name: name, 'From week': fromWeek, Effect: about })),
    Relics: rowsOf(RELICS, ({ name, about, family }, relic) => ({
      ...named(name, relic),
      Family: FAMILIES[family].name,
      Rule: about,
    })),
    Boons: BOON_NAMES.filter((boon) => !isRelic(boon)).map((boon) => ({
      ...named(BOONS[boon].name, boon),
      'Offered in': BOONS[boon].only === 'boon' ? 'nothing; a farm of 0.1.0 may hold it' : 'Endless Night',
      'Ranks in Endless Night': BOONS[boon].ranks,
      Effect: BOONS[boon].about,
    })),
    Evolutions: rowsOf(EVOLUTIONS, ({ name, about, of }, evolution) => ({
      ...named(name, evolution),
      Of: of.map((power) => BOONS[power].name).join(' and '),
      Effect: about,
    })),
    Difficulties: rowsOf(DIFFICULTIES, ({ name, temper, beside, severity, siege }, key) => ({
      ...named(name, key),
      'Fury in week 1': `×${temper(campaignFury(1)).toFixed(2)}`,
      'In week 10': `×${Math.round(temper(campaignFury(10)))}`,
      'Escorts, tides and bosses’ HP': `×${beside}`,
      'Bosses’ moves': `×${severity}`,
      'Blows on buildings': `×${siege}`,
    })),
  };
}

export function tablesPage(): string {
  const paces = rowsOf(PACES, ({ name, minutes }, pace) => ({
    ...named(name, pace),
    'A day, min': minutes,
    'A listed minute, s': pacedSeconds(1, pace),
  }));
  const deeds = DEEDS.map(({ name, about, unlocks = {} }) => ({
    Name: name,
    Deed: about,
    Unlocks: optionsText(unlocks),
  }));
  const tables = Object.entries({ Paces: paces, ...farmTables(), ...lifeTables(), ...fightTables(), Deeds: deeds });
  const opening = [
    '# Costs and stats',
    '`npm run tables` writes this page from `src/content/`. [Playing](playing.md) explains the rules.',
    'Minutes are at the Classic pace, and shrink at the others. Seconds are the same at every pace. Prices are in Dark\n' +
      'Coins. A key is the name that the [console](../scripting/console.md) uses.',
  ];
  return `${[...opening, ...tables.map(([title, rows]) => section(title, rows))].join('\n\n')}\n`;
}
