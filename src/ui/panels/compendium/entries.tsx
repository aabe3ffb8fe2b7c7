// What the compendium says of each thing, whether it has been met or not.
import type { ComponentChildren } from 'preact';
import { isBossKind } from '../../../content/bosses.ts';
import { behaviourOf, ENEMIES, ENEMY_KINDS, ZOMBIE_KINDS, ZOMBIES, type Creature } from '../../../content/creatures.ts';
import { JOBS } from '../../../content/jobs.ts';
import type { Relic } from '../../../content/relics.ts';
import { MUTATION_NAMES, MUTATIONS } from '../../../content/traits.ts';
import { PREDATOR_KINDS, PREDATORS } from '../../../content/wildlife.ts';
import type { Ledger } from '../../../protocol/ledger.ts';
import { Art } from '../../kit/art.tsx';
import { ZombiePicture } from '../../kit/zombie-picture.tsx';
import { countText, numberText } from '../../text/format.ts';
import { BossNotes } from './boss-notes.tsx';
import type { LORE } from './lore.ts';

export interface Entry {
  key: keyof typeof LORE | Relic;
  name: string;
  met: boolean;
  picture: ComponentChildren;
  figures?: Record<string, number>;
  about?: string;
  /** What to do about it. */
  counter?: string;
  notes?: ComponentChildren;
  /** How often it has been met. */
  record?: string;
  /** How to come by it. */
  hint: string;
}

function figuresOf({ hp, attack, defence, tilesPerSecond, ranged }: Creature): Record<string, number> {
  return { HP: hp, ATK: attack, DEF: defence, Speed: tilesPerSecond, ...(ranged && { Range: ranged.range }) };
}

export function entriesOf(met: Ledger['met']): Record<keyof Ledger['met'], Entry[]> {
  return {
    zombies: ZOMBIE_KINDS.map((key) => ({
      key,
      name: ZOMBIES[key].name,
      met: key in met.zombies,
      picture: <Art name={key} />,
      figures: figuresOf(ZOMBIES[key]),
      about: `${JOBS[key].name}. ${JOBS[key].about}`,
      record: `${numberText(met.zombies[key] ?? 0)} grown`,
      hint: `Grown from level ${ZOMBIES[key].level}.`,
    })),
    enemies: ENEMY_KINDS.map((key) => ({
      key,
      name: ENEMIES[key].name,
      met: met.enemies.includes(key),
      picture: <Art name={key} />,
      figures: figuresOf(ENEMIES[key]),
      notes: isBossKind(key) && <BossNotes kind={key} />,
      about: behaviourOf(key).about,
      counter: behaviourOf(key).counter,
      hint: 'It has not come for you yet.',
    })),
    predators: PREDATOR_KINDS.map((key) => ({
      key,
      name: PREDATORS[key].name,
      met: key in met.predators,
      picture: <Art name={key === 'wildebeest' ? 'wildebeest.idle:0' : `${key}.fly:0`} />,
      figures: { Speed: PREDATORS[key].tilesPerSecond },
      about: PREDATORS[key].about,
      record: countText(met.predators[key] ?? 0, 'visit', 'visits'),
      hint: 'It comes by day.',
    })),
    mutations: MUTATION_NAMES.map((key) => ({
      key,
      name: MUTATIONS[key].name,
      met: key in met.mutations,
      picture: <ZombiePicture kind="shambler" quality="bronze" mutations={[key]} />,
      about: MUTATIONS[key].about,
      record: `${numberText(met.mutations[key] ?? 0)} grown`,
      hint: 'From a lucky harvest, or the lab.',
    })),
  };
}
