// Files that leave the page, and files that are dropped on it.
import { FILE_EXTENSIONS, type FileKind } from '../../protocol/saves.ts';

/** Some browsers read a download's address well after the click. */
const ADDRESS_LIFE_MS = 60_000;

export function download(bytes: Uint8Array<ArrayBuffer>, kind: FileKind, name = 'Gravemoon'): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name + FILE_EXTENSIONS[kind] }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

/** Takes a file dropped anywhere, which the browser would otherwise leave the game to open. */
export function listenForDrops(take: (file: File) => void, signal: AbortSignal): void {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files.item(0);
    if (event.type === 'drop' && file) take(file);
  }
  for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, onDrag, { signal });
}
