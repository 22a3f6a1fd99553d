import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENCE_FILE = 'third-party-licences.md';

/** Vite lists the packages in the page's chunks, and misses those that only a worker bundles. */
const IN_WORKERS_ONLY = ['three'];

function licenceOf(name: string): string {
  const read = (file: string): string => readFileSync(`node_modules/${name}/${file}`, 'utf8');
  const { version, license } = JSON.parse(read('package.json'));
  return `\n## ${name} - ${version} (${license})\n\n${read('LICENSE')}`;
}

export function workerLicences(): Plugin {
  return {
    name: 'agimat:worker-licences',
    generateBundle: {
      order: 'post',
      handler(_, { [LICENCE_FILE]: list }) {
        if (list.type === 'asset') list.source += IN_WORKERS_ONLY.map(licenceOf).join('');
      },
    },
  };
}
