import { constants } from 'node:zlib';
import type { Plugin, PluginOption } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import packageJson from '../package.json' with { type: 'json' };
import { workerLicences } from './licence-plugin.ts';

const OWN_FILES_ONLY = ['script', 'style', 'img', 'font', 'connect', 'worker', 'manifest'];
const POLICY = [
  "default-src 'none'",
  ...OWN_FILES_ONLY.map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The dev server injects styles, and so goes without. */
function contentSecurityPolicy(): Plugin {
  return {
    name: 'agimat:content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
    ],
  };
}

const CHUNKS_OF_A_TURN = ['index', 'play', 'session', 'sound'];

/** Has Chromium compile these off the main thread as they load, and not each function in the frame that first calls it. */
function compileHints(): Plugin {
  return {
    name: 'agimat:compile-hints',
    generateBundle: {
      // The hint must be a file's first line, and Vite adds one of its own.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || !CHUNKS_OF_A_TURN.includes(file.name)) continue;
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

const NIGHT = '#140a10';

function installableOffline(): PluginOption {
  return VitePWA({
    // The page registers the worker itself, once the game has loaded.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Agimat',
      short_name: 'Agimat',
      description: packageJson.description,
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: NIGHT,
      theme_color: NIGHT,
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      // Every browser that has service workers prefers woff2 to woff.
      globPatterns: ['**/*.{html,js,css,svg,woff2,md}'],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

/** What turns the bundle into a site that can be put on any static host. */
export function sitePlugins(): PluginOption[] {
  // Brotli's top quality would add seconds to every `npm start`.
  const brotli = defineAlgorithm('brotliCompress', { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });
  return [
    contentSecurityPolicy(),
    compileHints(),
    workerLicences(),
    installableOffline(),
    compression({ algorithms: ['gzip', brotli] }),
  ];
}
