import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useServices } from '../state/services.ts';
import { Button } from './button.tsx';

/** The picker has no filter: phones grey out files whose extension they do not know. */
export function ImportButton(): JSX.Element {
  const { saves } = useServices();
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const file = input.files?.item(0);
    if (file) saves.import(file);
    // Or picking the same file again would be no change.
    input.value = '';
  }
  return (
    <>
      <Button text="Import" title="Open a save or a replay, or drop one here" onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}
