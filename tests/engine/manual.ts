import { readFileSync } from 'node:fs';

/** The first block of a language in the engine's manual. */
export function firstBlock(language: 'js' | 'ts'): string {
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(readFileSync('docs/engine.md', 'utf8'))![1];
}

/** What the manual says that its first block prints. */
export const PRINTED = /```text\n(.*?)```/s.exec(readFileSync('docs/engine.md', 'utf8'))![1];
