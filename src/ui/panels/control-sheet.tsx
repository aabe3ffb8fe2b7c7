import type { JSX } from 'preact';
import { capOf } from '../bindings.ts';
import { ALL_CONTROLS, Controls, type Control } from '../controls.tsx';
import { isCampaign, type Round } from '../state.ts';

const FARM_CONTROLS: Control[] = [
  { caps: ['Click'], does: 'Work, fight or walk' },
  { caps: ['Drag'], does: 'Queue work' },
  { caps: ['Right click'], does: 'More to do' },
  { caps: [`${capOf('slot_1')}-${capOf('slot_10')}`], does: 'Hotbar' },
  { caps: [capOf('plant')], does: 'Seeds' },
  { caps: [capOf('build'), capOf('rotate')], does: 'Build, rotate' },
  { caps: [capOf('inventory'), capOf('crypt'), capOf('minimap')], does: 'Bag, crypt, map' },
  { caps: [capOf('help')], does: 'Help' },
];

/** A key that means more on a farm is listed once, with that meaning. */
const CAMPAIGN_CONTROLS = [
  ...FARM_CONTROLS,
  ...ALL_CONTROLS.filter(({ caps }) => !FARM_CONTROLS.some((farm) => farm.caps.includes(caps[0]))),
];

/** Every control that works in a round. */
export function ControlSheet({ round }: { round: Round }): JSX.Element {
  return <Controls controls={isCampaign(round) ? CAMPAIGN_CONTROLS : ALL_CONTROLS} />;
}
