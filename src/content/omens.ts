// What makes one blood moon of a campaign unlike another, and what surviving it earns.
import { namesOf } from '../core/table.ts';

export const OMENS = {
  assault: { name: 'The Black March', fromWeek: 3, about: 'The whole wave comes from one side.' },
  fog: { name: 'The Shroud', fromWeek: 3, about: 'Fog hides the wave, and towers see 3 tiles less.' },
  champion: { name: 'The Crawler King', fromWeek: 3, about: 'One crawler is a giant, five times as mighty.' },
  tunnels: {
    name: 'The Undermining',
    fromWeek: 8,
    about: 'Troglodytes tunnel in, and come up near the hut. On day 7, mounds show where.',
  },
};
export type Omen = keyof typeof OMENS;
export const OMEN_NAMES = namesOf(OMENS);

export const SHROUD_TILES = 3;
export const CHAMPION_MIGHT = 5;

/** Clockwise from east, as headings are. */
export const COMPASS = ['east', 'south', 'west', 'north'] as const;

/** A boon can be taken again, and its `amount` adds up. */
export const BOONS = {
  green_thumb: { name: 'Grave Thumb', amount: 20, about: 'Crops grow 20% faster.' },
  good_stock: { name: 'Good Stock', amount: 0.2, about: 'One more harvest in five is a tier finer.' },
  legion: { name: 'Legion', amount: 2, about: 'The farm holds 2 more zombies.' },
  masonry: { name: 'Bone Mortar', amount: 0.25, about: 'Buildings stand 25% more punishment.' },
  whetstone: { name: 'Whetstone', amount: 0.2, about: 'Your spear and corpse bursts hit 20% harder.' },
  quick_tongue: { name: 'Quick Tongue', amount: 0.25, about: 'Spells recover 25% faster.' },
  scavenger: { name: 'Scavenger', amount: 0.3, about: 'Gathering yields 30% more.' },
  fleet: { name: 'Restless Bones', amount: 0.12, about: 'You walk and work 12% faster.' },
};
export type Boon = keyof typeof BOONS;
export const BOON_NAMES = namesOf(BOONS);
export const BOONS_OFFERED = 3;
