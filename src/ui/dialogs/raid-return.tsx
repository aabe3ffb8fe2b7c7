import type { JSX } from 'preact';
import { RaidSheet } from '../panels/command/raid-sheet.tsx';
import { useLedger } from '../panels/parts/books.ts';
import { Dialog, type PanelProps } from './dialog.tsx';

export function RaidReturn({ round, onClose }: PanelProps): JSX.Element | null {
  const report = useLedger(round)?.raids.latest;
  if (!report) return null;
  return (
    <Dialog title="Raid report" icon="raid" tone={report.won ? 'good' : 'blood'} modal={false} size="roomy">
      <RaidSheet report={report} />
      <footer>
        <button class="button primary" onClick={onClose}>
          Continue
        </button>
      </footer>
    </Dialog>
  );
}
