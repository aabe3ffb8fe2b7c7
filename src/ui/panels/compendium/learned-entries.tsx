// The compendium's pages of what comes with levels: towers and spells.
import { SPELL_NAMES, SPELLS } from '../../../content/spells.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { BRANCHES, branchesOf, TOWER_TYPES, TURRETS } from '../../../content/towers.ts';
import { Art } from '../../kit/art.tsx';
import { buildingPicture } from '../../kit/portraits.ts';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import type { Entry } from './entries.tsx';

export function learnedEntriesOf(level: number): Record<'towers' | 'spells', Entry[]> {
  return {
    towers: TOWER_TYPES.map((key) => ({
      key,
      name: BUILDINGS[key].name,
      met: level >= BUILDINGS[key].level,
      picture: <Thumbnail name={buildingPicture(key)} />,
      figures: { HP: BUILDINGS[key].hp, ATK: TURRETS[key].attack, Range: TURRETS[key].range },
      about: BUILDINGS[key].about,
      notes: branchesOf(key).map((branch) => (
        <p key={branch}>
          <strong>{BRANCHES[branch].name}.</strong> {BRANCHES[branch].about}
        </p>
      )),
      hint: `Built from level ${BUILDINGS[key].level}.`,
    })),
    spells: SPELL_NAMES.map((key) => ({
      key,
      name: SPELLS[key].name,
      met: level >= SPELLS[key].level,
      picture: <Art name={key} />,
      about: SPELLS[key].about,
      record: `every ${SPELLS[key].cooldownSeconds} s`,
      hint: `Learned at level ${SPELLS[key].level}.`,
    })),
  };
}
