import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { INK } from '../art/palette.ts';
import { paintAppIcon } from './app-icon.ts';

/** A launcher may cut a maskable icon down to a circle of four fifths of its width. */
const ICONS = [
  { src: 'icons/192.png', size: 192, scale: 3, purpose: 'any' },
  { src: 'icons/512.png', size: 512, scale: 9, purpose: 'any' },
  { src: 'icons/maskable.png', size: 512, scale: 7, purpose: 'maskable' },
];
const BACKGROUND = `#${INK.toString(16).padStart(6, '0')}`;

const icons: Plugin = {
  name: 'app-icons',
  generateBundle() {
    for (const { src, size, scale } of ICONS)
      this.emitFile({ type: 'asset', fileName: src, source: paintAppIcon(size, scale) });
  },
};

/** VitePWA links every page to a manifest in its own folder, and the bench's has none. */
const benchLink: Plugin = {
  name: 'bench-manifest-link',
  enforce: 'post',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { path }) => (path.startsWith('/bench/') ? html.replace('"./manifest.', '"../manifest.') : html),
  },
};

/** The service worker has a build of its own, which does not inherit `-l warn`. */
const quiet: Plugin = { name: 'quiet', config: () => ({ logLevel: 'warn' }) };

/** Makes the site an app: its manifest, its icons, and workers/sw.ts with the list of files to keep. */
export function offline(): Plugin[] {
  return [
    icons,
    ...VitePWA({
      strategies: 'injectManifest',
      srcDir: 'workers',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*.html', '{assets,icons}/*'],
        // Co-op is of no use offline, and a player who never asks for it never fetches it. Nor are the examples kept.
        globIgnores: ['assets/room-game-*', 'examples/**'],
        buildPlugins: { vite: [quiet] },
      },
      manifest: {
        name: 'Gravemoon',
        short_name: 'Gravemoon',
        theme_color: BACKGROUND,
        background_color: BACKGROUND,
        categories: ['games'],
        icons: ICONS.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose })),
      },
    }),
    benchLink,
  ];
}
