// The six days. Topics are written afresh for each look, so that they name the player's own keys.
import { BLOOD_MOON, DAWN_HOUR, DAYS_PER_WEEK, DUSK_HOUR, FINAL_WEEK } from '../../../content/calendar.ts';
import { DUTIES, HAPPINESS, HUNGER } from '../../../content/care.ts';
import { EARLY_MOON } from '../../../content/early-moon.ts';
import { IN_SEASON_GROWTH, WATERING } from '../../../content/farming.ts';
import { HAPPENINGS } from '../../../content/happenings.ts';
import { FATIGUE } from '../../../content/labour.ts';
import { BIOMES, EXPANSIONS } from '../../../content/land.ts';
import { MERGE_COUNT } from '../../../content/qualities.ts';
import { RAIDING, RAID_SITES } from '../../../content/raids.ts';
import { RESEARCH } from '../../../content/research.ts';
import { BUILDINGS, REFUND_SHARE } from '../../../content/structures.ts';
import { MUTATION_SLOTS, MUTATIONS } from '../../../content/traits.ts';
import { WEEKS_PER_SEASON } from '../../../content/weather.ts';
import { keyLabel } from '../../input/bindings.ts';
import { how } from '../../input/instructions.ts';
import { clockText } from '../../text/format.ts';
import { percentText } from '../../text/targets.ts';
import { factsOf, topic, type Entry } from './entry.ts';

export function farmTopics(): Entry[] {
  return [
    topic('The week', 'hut', [
      'Gather wood and bones, grow zombies from seed, and build: more plots first, then walls and a gate round the hut.',
      `On day ${DAYS_PER_WEEK} the horde comes from ${clockText(DUSK_HOUR)} to ${clockText(DUSK_HOUR + BLOOD_MOON.hours)}. If the hut falls, the farm is lost.`,
      `Then repair, take your relic and grow stronger. Outlast week ${FINAL_WEEK} to win.`,
    ]),
    topic('Gathering', 'axe', [
      `${how({ use: 'a tree, mound, rock or puddle' })} with empty hands. You walk there and take up the right tool. ${how({ drag: 'a line across several' })} to queue them.`,
      'What you clear grows back. The shop buys your surplus, and sells seeds and food.',
      'Cursed graves in the wilds hold seeds, iron and essence. Opening one wakes its guardians.',
    ]),
    topic('Between moons', 'scroll', [
      `After the first few, most days bring a merchant, a stranger with a bargain, a warband or a blight. The Almanac (${keyLabel('almanac')}) has their offers, and the days ahead.`,
      `${HAPPENINGS.warband.name}: ${HAPPENINGS.warband.about} ${HAPPENINGS.warband.ignored}`,
      `${HAPPENINGS.blight.name}: ${HAPPENINGS.blight.about} ${HAPPENINGS.blight.ignored}`,
    ]),
    topic('Farming', 'shamblerSeed', [
      `${how({ use: 'an empty plot' })} and plant a seed. When the plot glows, harvest it.`,
      `Water it each day for +${WATERING.growth}% growth. It stops growing ${WATERING.neglectDays} days after it was last watered. Watering is free within ${WATERING.freeTiles} tiles of a well.`,
      `Each kind grows ${IN_SEASON_GROWTH}% faster in its season, and a season lasts ${WEEKS_PER_SEASON} weeks. Water, fertilizer and season all raise the odds of a finer, stronger zombie.`,
    ]),
    topic('Caring for zombies', 'pet', [
      `${how({ menuOf: 'a zombie' })} to pet or feed it. Petting gives +${HAPPINESS.petted} happiness once a day, and decorations cheer all who are near.`,
      `Happiness moves attack, defence and speed by up to ${percentText(HAPPINESS.sway)} either way. A very unhappy zombie sulks at some orders.`,
      `At dawn one Rotten Meat feeds ${HUNGER.mouths}. Those who go hungry decay, and weaken. Kills and training earn levels and traits.`,
    ]),
    topic(
      'Commanding zombies',
      'follow',
      [
        `${how({ use: 'a zombie' })} to select it, box several (with Shift, if a tool is in hand), or press ${keyLabel('select_all')} for all. ${how({ menuOf: 'a place' })} to send them to guard it.`,
      ],
      factsOf(DUTIES),
    ),
    topic('Work and standing orders', 'work', [
      `Under Work (${keyLabel('work')}), put zombies to gathering, tending the plots or hauling. Without a hauler, gatherers walk their own loads home.`,
      `Work tires a zombie, and takes up to ${percentText(FATIGUE.weakens)} off its attack and defence. It recovers on the farm, not in the crypt. Give workers the week's last days off, or let them fight tired.`,
      `${how({ menuOf: 'a plot' })} to have it replanted with one kind for good. The crypt can merge its surplus by itself.`,
    ]),
    topic('Calling the moon', 'omen', [
      `Call the moon (${keyLabel('call_moon')}) to skip to the evening of day ${DAYS_PER_WEEK}. Each whole day given up pays coins, materials and XP. From ${EARLY_MOON.ripensFrom} days every crop ripens, and from ${EARLY_MOON.boonFrom} a moon with a boss brings a relic.`,
      'Nothing is gathered, built or rested in those days. With friends, all who are not idle must call it.',
    ]),
    topic('The crypt', 'crypt', [
      `Zombies that the farm has no room for wait in the crypt (${keyLabel('crypt')}), where you swap them in and out.`,
      `Merge ${MERGE_COUNT} stored zombies of one kind and quality into one of the next quality.`,
      "Each week's buyers order zombies and pay well. The fallen can be raised again for coins and parts.",
    ]),
    topic('Building', 'build', [
      `Press ${keyLabel('build')}, choose a plan and place it on your own land. ${keyLabel('rotate')} turns it. ${how({ drag: 'a line of walls, plots or paths' })} to lay them all.`,
      `${how({ use: 'a building' })} in build mode to move, repair or remove it. Moving is free, and removing gives back ${percentText(REFUND_SHARE)}.`,
      'Enemies use any gap in a wall, or else break it where it is weakest. You and your zombies pass through gates.',
    ]),
    topic(
      'Land',
      'land',
      [
        `Buy land at the hut, one parcel after another, from level ${EXPANSIONS[0].level}. Each soil does something for what grows in it.`,
      ],
      factsOf(BIOMES),
    ),
    topic(
      'The lab',
      'lab',
      [
        `The ${BUILDINGS.mutation_lab.name} (level ${BUILDINGS.mutation_lab.level}) grows mutations on a zombie, which can bear ${MUTATION_SLOTS}. A lucky harvest comes with one.`,
      ],
      factsOf(MUTATIONS),
    ),
    topic(
      'Research',
      'research',
      [
        `The ${BUILDINGS.command_center.name} (level ${BUILDINGS.command_center.level}) studies one thing at a time, and what it learns lasts.`,
      ],
      factsOf(RESEARCH),
    ),
    topic(
      'Raids',
      'zombie',
      [
        `From the ${BUILDINGS.command_center.name}, send up to ${RAIDING.squad} zombies away for a day, for spoils and XP. They cannot defend the farm meanwhile. Each place can be raided once a week.`,
      ],
      factsOf(RAID_SITES),
    ),
    topic('Sleep', 'bed', [
      `The bed passes the time until ${clockText(DAWN_HOUR)}, or until the blood moon. Crops grow, zombies eat and predators prowl while you sleep.`,
      'You can sleep through the moon itself, but then your walls and zombies face it without you.',
    ]),
  ];
}
