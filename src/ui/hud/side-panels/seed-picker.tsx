import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ZOMBIE_KINDS, ZOMBIES, type ZombieKind } from '../../../content/creatures.ts';
import { IN_SEASON_GROWTH, WATERING } from '../../../content/farming.ts';
import { SEED_OF } from '../../../content/items.ts';
import { JOBS } from '../../../content/jobs.ts';
import type { BuildingInspection } from '../../../protocol/inspection.ts';
import { Art } from '../../kit/art.tsx';
import { Choice } from '../../kit/choice.tsx';
import { Facts } from '../../kit/facts.tsx';
import { SidePanelFrame } from '../../kit/side-panel.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import type { Chore } from '../../state/interaction.ts';
import { useServices } from '../../state/services.ts';
import { takeUp } from '../../state/tools.ts';
import { pacedText } from '../../text/targets.ts';
import { sendInTurn, type PickerProps } from './picker.ts';

function SeedFacts({ ui, kind }: { ui: GameUi; kind: ZombieKind }): JSX.Element {
  const { name, hp, attack, defence, season, level } = ZOMBIES[kind];
  const inSeason = season === ui.live.daylight.season;
  return (
    <Facts
      facts={{
        [name]: `HP ${hp}, ATK ${attack}, DEF ${defence}`,
        [JOBS[kind].name]: JOBS[kind].about,
        Season: `+${IN_SEASON_GROWTH}% in ${season}${inSeason ? ' (now)' : ''}`,
        Water: `Daily, for +${WATERING.growth}%`,
        Level: level,
      }}
    />
  );
}

export function SeedPicker(props: PickerProps): JSX.Element {
  const { ui, plots, onClose } = props;
  const services = useServices();
  const countOf = (kind: ZombieKind): number => ui.live.inventory[SEED_OF[kind]];
  const [chosen, choose] = useState(ZOMBIE_KINDS.find((kind) => countOf(kind) > 0) ?? ZOMBIE_KINDS[0]);
  const [hovered, hover] = useState<ZombieKind>();
  const choreAt = ({ id }: BuildingInspection): Chore => ({ type: 'PLANT_SEED', plotId: id, seedType: chosen });
  const planted = Math.min(plots.length, countOf(chosen));

  const plant = (): void => void sendInTurn(services, props, choreAt);
  const hold = (): void => takeUp(ui, SEED_OF[chosen]);

  return (
    <SidePanelFrame title="Select Seed to Plant" onClose={onClose}>
      <div class="seed-grid" onPointerLeave={() => hover(undefined)}>
        {ZOMBIE_KINDS.map((kind) => (
          <button
            key={kind}
            class={`button card ${countOf(kind) === 0 ? 'unowned' : ''}`}
            aria-pressed={kind === chosen}
            onClick={() => choose(kind)}
            onPointerEnter={() => hover(kind)}
            onFocus={() => hover(kind)}
            onBlur={() => hover(undefined)}
          >
            <Art name={SEED_OF[kind]} />
            <span>{ZOMBIES[kind].name}</span>
            <small>{pacedText(ZOMBIES[kind].growMinutes, ui.setup.pace)}</small>
            <b>×{countOf(kind)}</b>
          </button>
        ))}
      </div>
      <SeedFacts ui={ui} kind={hovered ?? chosen} />
      <footer>
        {plots.length > 0 && (
          <Choice
            ui={ui}
            option={{
              label: planted > 1 ? `Plant ${planted}` : 'Plant',
              icon: SEED_OF[chosen],
              command: choreAt(plots[0]),
              act: plant,
            }}
            onChosen={onClose}
          />
        )}
        <Choice ui={ui} option={{ label: 'Take in hand', icon: 'hand', act: hold }} onChosen={onClose} />
      </footer>
    </SidePanelFrame>
  );
}
