// How saving goes, on every screen.
import '../styles/saves.css';
import type { JSX } from 'preact';
import { Art } from '../art.tsx';
import { CloseButton } from '../close-button.tsx';
import { Dialog } from '../dialogs/dialog.tsx';
import { useServices } from '../services.ts';

function Complaint({ title, text, onClose }: { title: string; text: string; onClose: () => void }): JSX.Element {
  // It can lie over the menu, which must not get the keys that are meant for it.
  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.code === 'Escape') onClose();
  }
  return (
    <div class="complaint" onKeyDown={onKeyDown}>
      <Dialog title={title} icon="warning" tone="warning" modal>
        <p role="alert">{text}</p>
        <footer>
          <button class="button primary" onClick={onClose}>
            Close
          </button>
        </footer>
      </Dialog>
    </div>
  );
}

export function SaveStatus(): JSX.Element {
  const { saves, savesState } = useServices();
  const { mark, complaint } = savesState;
  const trouble = savesState.trouble.value;
  return (
    <>
      {mark.value !== undefined && (
        <p key={mark.value} class="saved-mark">
          Saved
        </p>
      )}
      {trouble && (
        <div class="trouble panel warning" role="alert">
          <Art name="warning" />
          {trouble.text}
          <button class="button" onClick={() => saves.exportUnkept(trouble)}>
            Export to a file
          </button>
          <CloseButton label="Dismiss" onClick={() => (savesState.trouble.value = undefined)} />
        </div>
      )}
      {complaint.value && <Complaint {...complaint.value} onClose={() => (complaint.value = undefined)} />}
    </>
  );
}
