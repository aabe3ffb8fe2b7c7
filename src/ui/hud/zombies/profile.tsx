import type { JSX } from 'preact';
import type { Icon } from '../../../art/icons/index.ts';
import { moodAt } from '../../../content/care.ts';
import { ZOMBIES } from '../../../content/creatures.ts';
import { JOBS } from '../../../content/jobs.ts';
import { QUALITIES } from '../../../content/qualities.ts';
import { MUTATIONS, TRAITS, type TraitRow } from '../../../content/traits.ts';
import type { ZombieCard } from '../../../protocol/roster.ts';
import { Art } from '../../kit/art.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Meter } from '../../kit/meter.tsx';
import { ZombiePicture } from '../../kit/zombie-picture.tsx';
import { weaknessText } from '../../text/labour.ts';
import { doingText, fedText, moodText, signedText } from '../../text/zombies.ts';

function Gifts({ card: { traits, mutations } }: { card: ZombieCard }): JSX.Element {
  const gifts: (TraitRow & { icon: Icon })[] = [
    ...mutations.map((mutation) => ({ ...MUTATIONS[mutation], icon: mutation })),
    ...traits.map((trait) => ({ ...TRAITS[trait], icon: 'star' as const })),
  ];
  if (gifts.length === 0) return <small>No traits or mutations yet.</small>;
  return (
    <ul aria-label="Traits and mutations">
      {gifts.map(({ name, about, icon }) => (
        <li key={name} class="iconed">
          <Art name={icon} />
          <p>
            {name} <small>{about}</small>
          </p>
        </li>
      ))}
    </ul>
  );
}

/** All there is to know about one zombie. */
export function Profile({ card }: { card: ZombieCard }): JSX.Element {
  const { kind, quality, mutations, level, xp, xpNeeded, hp, maxHp, happiness, influences } = card;
  return (
    <div class="zombie-profile" role="group" aria-label="Profile" tabIndex={0}>
      <div class="target-summary row">
        <span class="plinth">
          <ZombiePicture kind={kind} quality={quality} mutations={mutations} animated />
        </span>
        <div>
          <p>
            {QUALITIES[quality].name} {ZOMBIES[kind].name}, level {level}
          </p>
          <Meter kind="xp" label="Zombie XP" value={xpNeeded > 0 ? xp : 1} most={xpNeeded || 1}>
            {xpNeeded > 0 ? `XP ${Math.floor(xp)}/${xpNeeded}` : 'Highest level'}
          </Meter>
          <Meter kind="health" label="Zombie health" value={hp} most={maxHp}>
            HP {Math.ceil(hp)}/{Math.ceil(maxHp)}
          </Meter>
          <p class="zombie-stats">
            <span>
              <small>ATK</small> {Math.round(card.attack)}
            </span>
            <span>
              <small>DEF</small> {Math.round(card.defence)}
            </span>
            <span title="Tiles a second">
              <small>Speed</small> {card.tilesPerSecond.toFixed(1)}
            </span>
          </p>
        </div>
      </div>
      <div class="iconed">
        <Art name={moodAt(happiness)} />
        <p>
          {moodText(happiness)}{' '}
          <small>{influences.map((sway) => `${sway.name} ${signedText(sway.happiness)}`).join(', ')}</small>
        </p>
      </div>
      <Facts
        facts={{
          Doing: doingText(card),
          'Last fed': fedText(card),
          Decay: `${Math.round(card.decay)}%`,
          Tired: card.fatigue > 0 && `${weaknessText(card.fatigue)} off ATK and DEF`,
        }}
      />
      <p class="job">
        {JOBS[kind].name} <small>{JOBS[kind].about}</small>
      </p>
      <Gifts card={card} />
    </div>
  );
}
