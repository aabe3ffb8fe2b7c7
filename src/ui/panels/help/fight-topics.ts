// The seventh night, the wilds, and the game around the game.
import { BLOOD_MOON, DAYS_PER_WEEK, DUSK_HOUR } from '../../../content/calendar.ts';
import { DAWN, ENDLESS, IDOLS, REDEALS } from '../../../content/endless.ts';
import { EVOLVES_AT } from '../../../content/evolutions.ts';
import { FIRST_SPELLS, SPELL_NAMES, SPELLS } from '../../../content/spells.ts';
import { BUILDINGS, UNDER_ATTACK_SECONDS } from '../../../content/structures.ts';
import { BRANCHES, branchesOf, TOP_RANK, TOWER_TYPES } from '../../../content/towers.ts';
import { WEAPONS } from '../../../content/weapons.ts';
import { WALNUT, WILDEBEEST } from '../../../content/wildlife.ts';
import { LOOK_ACTIONS } from '../../input/actions.ts';
import { keyboardLabel, keyLabel, keyLabels } from '../../input/bindings.ts';
import { how } from '../../input/instructions.ts';
import { padLabel } from '../../input/pad-bindings.ts';
import { chordLabel } from '../../input/pad-buttons.ts';
import { clockText } from '../../text/format.ts';
import { factsOf, topic, type Entry } from './entry.ts';

export function fightTopics(): Entry[] {
  return [
    topic('The blood moon', 'blood_moon', [
      `It rises at ${clockText(DUSK_HOUR)} on day ${DAYS_PER_WEEK} and hangs for ${BLOOD_MOON.seconds} s. Keep the hut standing until it sets, or slay the whole wave. An omen may warn how a moon will differ.`,
      `Nothing can be moved under it, and what was struck in the last ${UNDER_ATTACK_SECONDS} s cannot be repaired. If you fall, you rise again at the hut.`,
      'Each moon survived brings loot, and a choice of three relics. The compendium lists all forty.',
    ]),
    topic(
      'Weapons',
      'forge',
      [
        `${how({ use: 'an enemy' })} to strike, and hold to keep striking. ${keyLabel('next_weapon')} takes up your next weapon. The hut's forge makes each in bone, then iron, then legendary.`,
      ],
      factsOf(WEAPONS),
    ),
    topic(
      'Spells',
      'corpse_burst',
      [
        `${keyLabel('dash')} dashes, and nothing can hurt you while you do. Spells cost nothing but the wait.`,
        `You carry three, on ${keyLabels([...FIRST_SPELLS]).join(', ')}. Outside a fight, the Spells button opens the book in which you choose them.`,
      ],
      Object.fromEntries(
        SPELL_NAMES.map((spell) => [`${SPELLS[spell].name} (level ${SPELLS[spell].level})`, SPELLS[spell].about]),
      ),
    ),
    topic(
      'Towers',
      'heavy_bolts',
      [
        `${how({ use: 'a tower' })} to see its range and to upgrade it. It takes one of two branches for good, and then up to ${TOP_RANK} ranks along it, all for coins. In a campaign they open week by week.`,
      ],
      Object.fromEntries(
        TOWER_TYPES.map((type) => [
          BUILDINGS[type].name,
          `${BUILDINGS[type].about} It becomes ${branchesOf(type)
            .map((branch) => BRANCHES[branch].name)
            .join(' or ')}.`,
        ]),
      ),
    ),
    topic('Predators and walnuts', 'walnuts', [
      `Birds steal walnuts and fresh seeds, and the wildebeest gores you and tramples plots. No weapon hurts them. ${how({ aim: 'one', press: 'throw' })} to throw a walnut.`,
      `One throw draws off every bird in view. The wildebeest leaves after ${WILDEBEEST.hits} hits.`,
      `Pick walnuts from walnut trees. Eating one (${keyLabel('eat')}) heals ${WALNUT.heals} HP.`,
    ]),
    topic('Your companion', 'companion', [
      `Your companion follows you, and fights what comes to your side. ${keyLabel('companion')} sends them into battle, or on a quiet day to hunt for meat, and calls them back.`,
      'They throw your walnuts at the wildebeest. A fallen companion returns at dawn, or in Endless Night with the next wave.',
    ]),
    topic('Ghosts', 'friendly_ghost.float:0', [
      'At night angry ghosts haunt graves in the wilds. They attack if you come near, but do not stray far.',
      'On some nights a friendly ghost comes. Walk up to it and follow it, and it leads you to a buried cache.',
    ]),
    topic('Endless Night', 'skull', [
      `The first wave is ${ENDLESS.firstWave} strong, and each is twice the last. Outlast wave ${DAWN.afterWave} to see the dawn and win. Then the waves go on.`,
      `Every ${ENDLESS.upgradeSeconds} s you choose one of three upgrades. Each wave makes up your army and brings supplies, for walls, towers and the forge.`,
      `Two powers of rank ${EVOLVES_AT} can evolve, and each one's card names its partners. You can reroll the cards a few times, and banish ${REDEALS.banishes} of them for the night.`,
      `A ward lets your walls stand against the sea, and idols rise outside them to crack it. Only you can break one: stand in its circle and strike ${IDOLS.blows} times. A reliquary falls in each wave too, with an upgrade for whoever reaches it. Both burst, which heals you and clears a way home.`,
    ]),
    topic('Saves', 'book', [
      'A campaign or an Endless Night saves itself in this browser as you play. Any other game does so once you press Save in the menu, or stay on its farm. Continue is on the title screen.',
      'While you are away crops grow and wells fill, but the calendar waits. After a defeat you can go back to a dawn.',
      'Export, in the menu, keeps a copy as a file, and Import opens one. Save replay records a game to watch again.',
    ]),
    topic(
      'Keyboard play',
      'hand',
      [
        `${keyboardLabel('use')} brings out a cursor on the map, which stands in for the mouse until that moves. Change any key in the settings.`,
      ],
      {
        [LOOK_ACTIONS.map(keyboardLabel).join(' ')]:
          `Move the cursor. ${keyboardLabel('recentre')} brings it back to you.`,
        [`${keyboardLabel('last_thing')} and ${keyboardLabel('next_thing')}`]:
          "Jump among the things in view, the guide's mark first.",
        [keyboardLabel('next_foe')]:
          'Lock on to the nearest enemy or predator, then the next. Spells and walnuts go there.',
        [keyboardLabel('use')]: 'Work, select, place, walk or strike. Hold it to fight on.',
        [keyboardLabel('options')]: "Open a thing's menu, or send the selected zombies.",
        [keyboardLabel('anchor')]: 'Start a drag, and end it: a line of walls, a queue of work, a building to move.',
        [keyboardLabel('box')]: 'The same for a box round zombies.',
        Tab: `Go to the buttons. In a panel the arrows move too, and ${keyboardLabel('menu')} goes back.`,
      },
    ),
    topic(
      'Gamepad play',
      'hand',
      [
        `Press any button to begin. Holding ${chordLabel('LT')} gives the others a second meaning. Change them, and the dead zone, in the settings.`,
      ],
      {
        'Left stick': 'Walk. The cursor goes ahead of you.',
        'Right stick': 'Move the cursor. With a weapon in hand it aims, and at rest it finds the nearest foe.',
        'D-pad': 'Move the cursor by one tile.',
        [padLabel('use')]: 'Work, select or place. Hold it and move the cursor to drag.',
        [padLabel('action_list')]: 'List every action.',
        [padLabel('hud_buttons')]:
          `Go to the buttons. There ${chordLabel('A')} chooses and ${chordLabel('B')} goes back.`,
      },
    ),
  ];
}
