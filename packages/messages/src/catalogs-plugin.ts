import { readFile } from 'node:fs/promises';
import { basename, posix } from 'node:path';
import { messageOf } from '@turnsmith/core';
import type { Plugin } from 'vite';
import { compileCatalog } from './compile-catalog.js';

/** The language of a PO file, or of a catalog that Turnsmith's own build has compiled. */
function languageOf(module: string | null | undefined): string | undefined {
  const [, ofSource, ofBuilt] =
    /([\w-]+)\.po$|[\\/]dist[\\/]locales[\\/]([\w-]+)[\\/]/.exec(module ?? '') ?? [];
  return (ofSource ?? ofBuilt)?.replaceAll('_', '-');
}

/**
 * Lets a module import a PO file. A build puts each language's catalogs in a folder `locales/TAG/`, which a service
 * worker can leave out, and lists them in `locales/TAG.json`, so that the shell can fetch one language for offline use.
 */
export function catalogs(): Plugin {
  let isApp = false;
  let assets = '';
  return {
    name: 'turnsmith-catalogs',
    configResolved({ build }) {
      isApp = !build.ssr;
      assets = isApp ? build.assetsDir : '';
    },
    outputOptions({ chunkFileNames: usual = '[name]-[hash].js', ...options }) {
      const chunkFileNames: typeof usual = (chunk) => {
        const language = languageOf(chunk.facadeModuleId);
        if (language) return posix.join(assets, 'locales', language, '[hash].js');
        return typeof usual === 'function' ? usual(chunk) : usual;
      };
      return { ...options, chunkFileNames };
    },
    generateBundle(_options, bundle) {
      const byLanguage = new Map<string, string[]>();
      for (const file of Object.values(bundle)) {
        const language = isApp && file.type === 'chunk' ? languageOf(file.facadeModuleId) : undefined;
        if (language) byLanguage.set(language, [...(byLanguage.get(language) ?? []), file.fileName]);
      }
      for (const [language, files] of byLanguage)
        this.emitFile({ type: 'asset', fileName: `locales/${language}.json`, source: JSON.stringify(files) });
    },
    load: {
      filter: { id: /\.po$/ },
      async handler(file) {
        this.addWatchFile(file);
        try {
          const { messages, warnings } = compileCatalog(await readFile(file));
          for (const warning of warnings) this.warn(`${basename(file)}: ${warning}`);
          return { code: `export default ${JSON.stringify(messages)};`, moduleType: 'js' };
        } catch (error) {
          return this.error(`${file}: ${messageOf(error)}`);
        }
      },
    },
  };
}
