// How saving goes, on every screen.
import type { JSX } from 'preact';
import { Alarm } from '../kit/alarm.tsx';
import { Art } from '../kit/art.tsx';
import { Button } from '../kit/button.tsx';
import { CloseButton } from '../kit/close-button.tsx';
import type { SavesState } from '../state/saves.ts';
import { useServices } from '../state/services.ts';

type ComplaintProps = NonNullable<SavesState['complaint']['value']> & { onClose: () => void };

function Complaint({ title, text, isGood, onClose }: ComplaintProps): JSX.Element {
  return (
    <Alarm title={title} {...(isGood && { icon: 'trophy', tone: 'good' })} onEscape={onClose}>
      <p role="alert">{text}</p>
      <footer>
        <Button primary text="Close" onClick={onClose} />
      </footer>
    </Alarm>
  );
}

function Leaving({ cause, answer }: { cause: string; answer: (leave: boolean) => void }): JSX.Element {
  const { saves } = useServices();
  return (
    <Alarm title="This farm is not saved" onEscape={() => answer(false)}>
      <p role="alert">{cause} If you leave it, only an exported file will have all that you have played.</p>
      <footer>
        <Button primary text="Export to a file" onClick={saves.exportInPlay} />
        <Button text="Stay" onClick={() => answer(false)} />
        <Button text="Leave it" onClick={() => answer(true)} />
      </footer>
    </Alarm>
  );
}

export function SaveStatus(): JSX.Element {
  const { saves, savesState } = useServices();
  const { mark, complaint, leaving } = savesState;
  const trouble = savesState.trouble.value;
  return (
    <>
      {mark.value !== undefined && (
        <p key={mark.value} class="saved-mark">
          Saved
        </p>
      )}
      {trouble && !leaving.value && (
        <div class="trouble row centred panel warning" role="alert">
          <Art name="warning" />
          {trouble}
          <Button text="Export to a file" onClick={saves.exportInPlay} />
          <CloseButton label="Dismiss" onClick={() => (savesState.trouble.value = undefined)} />
        </div>
      )}
      {leaving.value && <Leaving {...leaving.value} />}
      {complaint.value && <Complaint {...complaint.value} onClose={() => (complaint.value = undefined)} />}
    </>
  );
}
