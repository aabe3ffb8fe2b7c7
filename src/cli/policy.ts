import { ISOLATION_HEADERS } from './isolation.ts';

/** What a page may load. A `<meta>` can carry all of this, so it holds on a host that sets no headers. */
export const CONTENT_POLICY: string = [
  "default-src 'none'",
  // The kernels are WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // Preact sets a `style` prop through the CSSOM, which no policy restricts.
  "style-src 'self'",
  // Icons and cursors are painted on a canvas.
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Sent with every file of the site, by our own server and by a host that reads `_headers`. */
export const SITE_HEADERS: Record<string, string> = {
  ...ISOLATION_HEADERS,
  'Content-Security-Policy': `${CONTENT_POLICY}; frame-ancestors 'none'`,
  'X-Content-Type-Options': 'nosniff',
};
