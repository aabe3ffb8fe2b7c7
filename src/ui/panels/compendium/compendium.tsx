import type { JSX } from 'preact';
import { isRelic } from '../../../content/relics.ts';
import { namesOf, tableOf } from '../../../core/table.ts';
import type { Ledger } from '../../../protocol/ledger.ts';
import type { PanelProps } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { capitalised } from '../../text/format.ts';
import { TabbedPanel } from '../parts/tabbed-panel.tsx';
import { entriesOf, type Entry } from './entries.tsx';
import { learnedEntriesOf } from './learned-entries.tsx';
import { LORE } from './lore.ts';
import { relicEntriesOf } from './relic-entries.tsx';

const CHAPTERS = {
  zombies: 'zombie',
  enemies: 'skull',
  predators: 'bird',
  mutations: 'lab',
  towers: 'heavy_bolts',
  spells: 'spellbook',
  relics: 'boon',
} as const;

function EntryCard({ entry }: { entry: Entry }): JSX.Element {
  const { key, name, met, picture, figures, about, counter, notes, record, hint } = entry;
  return (
    <li class={`slab ${met ? '' : 'unmet'}`} aria-label={met ? name : 'Unknown'}>
      <div class="plate" aria-hidden>
        {picture}
      </div>
      <h3>
        {met ? name : '???'} {met && <small>{record}</small>}
      </h3>
      {met ? (
        <>
          {figures && <Facts class="figures" facts={figures} />}
          {about && <p>{about}</p>}
          {counter && <p class="counter">{counter}</p>}
          {notes}
          {!isRelic(key) && <q>{LORE[key]}</q>}
        </>
      ) : (
        <small>{hint}</small>
      )}
    </li>
  );
}

export function Compendium({ ui, onClose, answer: ledger }: PanelProps & { answer?: Ledger }): JSX.Element {
  const entries = ledger && {
    ...entriesOf(ledger.met),
    ...learnedEntriesOf(ui.live.player.level),
    relics: relicEntriesOf(ui.live.boons),
  };
  const isCounted = ({ key, met }: Entry): boolean => (isRelic(key) ? Boolean(ui.live.boons.held[key]) : met);
  const tabs = tableOf(namesOf(CHAPTERS), (chapter) => ({
    label: capitalised(chapter),
    icon: CHAPTERS[chapter],
    badge: entries && `${entries[chapter].filter(isCounted).length}/${entries[chapter].length}`,
    page: (
      <ul class={`plates of-${chapter}`} aria-label={capitalised(chapter)} tabIndex={0}>
        {entries?.[chapter].map((entry) => (
          <EntryCard key={entry.key} entry={entry} />
        ))}
      </ul>
    ),
  }));
  return <TabbedPanel {...{ ui, onClose, tabs }} title="Compendium" icon="book" />;
}
