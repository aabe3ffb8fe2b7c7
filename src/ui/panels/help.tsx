import type { JSX } from 'preact';
import { BLOOD_MOON, DAYS_PER_WEEK, DUSK_HOUR, FINAL_WEEK } from '../../content/calendar.ts';
import type { Icon } from '../../content/sprites.ts';
import { Art } from '../art.tsx';
import { Dialog, type PanelProps } from '../dialogs/dialog.tsx';
import { clockText } from '../format.ts';
import { ControlSheet } from './control-sheet.tsx';

const WEEK: { icon: Icon; name: string; how: string }[] = [
  { icon: 'axe', name: 'Gather', how: 'Click trees, mounds, rocks and puddles. Drag across several to queue them.' },
  { icon: 'shamblerSeed', name: 'Grow', how: 'Plant, water and harvest. Your zombies guard the farm unasked.' },
  { icon: 'build', name: 'Build', how: 'More plots first, then walls and a gate round the hut.' },
  { icon: 'walnuts', name: 'Shoo', how: 'Birds and the wildebeest cannot be hurt. Throw walnuts to drive them off.' },
  {
    icon: 'merge',
    name: 'Trade',
    how: "At the crypt, merge spare zombies into finer ones, or fill the week's orders.",
  },
  { icon: 'skull', name: 'Explore', how: 'Cursed graves in the wilds hold seeds and iron, and guardians.' },
  {
    icon: 'hut',
    name: 'Hold',
    how:
      `On day ${DAYS_PER_WEEK} the horde comes from ${clockText(DUSK_HOUR)} to ` +
      `${clockText(DUSK_HOUR + BLOOD_MOON.hours)}. If the hut falls, the farm is lost.`,
  },
  { icon: 'boon', name: 'Again', how: `Repair, take your boon and grow stronger. Outlast week ${FINAL_WEEK} to win.` },
];

export function Help({ round, onClose }: PanelProps): JSX.Element {
  return (
    <Dialog title="Help" icon="help" tone="plain" modal wide onClose={onClose}>
      <ul class="primer">
        {WEEK.map(({ icon, name, how }) => (
          <li key={name}>
            <Art name={icon} />
            <strong>{name}</strong>
            {how}
          </li>
        ))}
      </ul>
      <ControlSheet round={round} />
    </Dialog>
  );
}
