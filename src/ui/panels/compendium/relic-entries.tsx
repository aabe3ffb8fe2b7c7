// The compendium's page of relics. All are shown from the start, so that a build can be planned.
import { FAMILIES, RELIC_NAMES, RELICS } from '../../../content/relics.ts';
import type { Hud } from '../../../protocol/hud.ts';
import { Art } from '../../kit/art.tsx';
import type { Entry } from './entries.tsx';

/** Those that are held come first. */
export function relicEntriesOf({ held }: Hud['boons']): Entry[] {
  return RELIC_NAMES.toSorted((a, b) => (held[b] ?? 0) - (held[a] ?? 0)).map((key) => ({
    key,
    name: RELICS[key].name,
    met: true,
    picture: <Art name={key} />,
    about: RELICS[key].about,
    record: FAMILIES[RELICS[key].family].name,
    counter: held[key] ? 'You hold it.' : undefined,
    hint: '',
  }));
}
