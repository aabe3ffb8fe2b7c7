import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useServices } from '../state/services.ts';
import { Button } from './button.tsx';

interface ImportButtonProps {
  text?: string;
  title?: string;
  /** Left out, any of the game's files is opened. */
  onFile?: (file: File) => void;
}

/** The picker has no filter: phones grey out files whose extension they do not know. */
export function ImportButton(props: ImportButtonProps): JSX.Element {
  const { saves } = useServices();
  const {
    text = 'Import',
    title = 'Open a save, a replay or a profile, or drop one here',
    onFile = saves.import,
  } = props;
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const file = input.files?.item(0);
    if (file) onFile(file);
    // Or picking the same file again would be no change.
    input.value = '';
  }
  return (
    <>
      <Button text={text} title={title} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}
