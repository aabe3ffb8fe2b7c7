import '../styles/dialogs.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Icon } from '../../content/sprites.ts';
import { Art } from '../art.tsx';
import type { Tone } from '../state.ts';

interface DialogProps {
  title: string;
  icon: Icon;
  tone: Tone;
  /** A modal dialog takes the middle and all input. Any other stands aside, and play goes on beside it. */
  modal: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is rendered: the page's state closes it, and the browser never does. */
export function Dialog({ title, icon, tone, modal, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => (modal ? dialog.current?.showModal() : dialog.current?.show()), [modal]);
  return (
    <dialog ref={dialog} class={`panel ${tone}`} aria-labelledby={heading} closedby="none">
      <header>
        <Art name={icon} />
        <h2 id={heading}>{title}</h2>
      </header>
      {children}
    </dialog>
  );
}
