import type { JSX } from 'preact';
import { notice, progress } from '../state.ts';

export function Status(): JSX.Element {
  const { kind, text } = notice.value ?? {};
  return (
    <div class="bar status">
      {progress.value && <progress aria-label="Progress" value={progress.value.share} />}
      <span role="status">{progress.value?.text ?? (kind === 'status' && text)}</span>
      <span role="alert" class="bad">
        {kind === 'alert' && text}
      </span>
    </div>
  );
}
