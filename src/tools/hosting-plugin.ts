import type { Plugin } from 'vite';
import { CONTENT_POLICY, SITE_HEADERS } from '../cli/policy.ts';

/** A host joins the values of all the rules that match, so no path has two for caching. */
const RULES: [path: string, headers: Record<string, string>][] = [
  ['/*', SITE_HEADERS],
  // These are named after their contents.
  ['/assets/*', { 'Cache-Control': 'public, max-age=31536000, immutable' }],
  ...['/', '/index.html', '/bench/*', '/sw.js', '/manifest.webmanifest'].map((path): (typeof RULES)[number] => [
    path,
    { 'Cache-Control': 'no-cache' },
  ]),
];

function headersFile(): string {
  const lines = RULES.flatMap(([path, headers]) => [
    path,
    ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
  ]);
  return `${lines.join('\n')}\n`;
}

/** Puts the content policy in each page, for the hosts that do not read `_headers`. */
export function contentPolicy(): Plugin {
  return {
    name: 'content-policy',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
    ],
  };
}

/** Does that, and writes `_headers`. */
export function hosting(): Plugin {
  return {
    ...contentPolicy(),
    name: 'hosting',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: '_headers', source: headersFile() });
    },
  };
}
