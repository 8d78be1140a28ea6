import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { catalogs } from '@turnsmith/messages';
import type { Plugin, ProxyOptions, ViteDevServer } from 'vite';
import { projectRoutes } from './project-routes.js';
import { TableServer } from './table-server.js';

/** Options of `turnsmith`. */
export interface TurnsmithPluginOptions {
  /** The module that calls `runServerCommand`. Default: `serve.ts`. Without that file there is no online play. */
  readonly server?: string;
}

const STUDIO = '?page=studio';
const SOURCE = /\.([cm]?[jt]sx?|json)$/;
const TEST = /\.(test|spec)\.\w+$/;

/** Rules that do not fit together throw as their module loads, which would leave the page blank. */
const SHOW_LOAD_ERROR = `addEventListener('error', async ({ error }) => {
  if (!error || document.body.innerText.trim() !== '') return;
  const { ErrorOverlay } = await import('/@vite/client');
  document.body.append(new ErrorOverlay({ message: error.message, stack: error.stack }, false));
});`;

function announceStudio(server: ViteDevServer): void {
  const printUrls = server.printUrls.bind(server);
  server.printUrls = () => {
    printUrls();
    const [url] = server.resolvedUrls?.local ?? [];
    if (url) server.config.logger.info(`  ➜  Studio:  ${url}${STUDIO}`);
  };
}

/**
 * A Vite plugin, which lets a module import a PO file. In development it also opens the studio and saves its tests, and
 * runs the project's server behind the same address, starting it again whenever a source file is saved.
 * @example
 * export default defineConfig({ plugins: [react(), turnsmith()] });
 */
export function turnsmith(options: TurnsmithPluginOptions = {}): { readonly name: string }[] {
  let tables: TableServer | undefined;
  let proxied: ProxyOptions;

  const proxy: ProxyOptions = {
    ws: true,
    configure: (_proxy, used) => void (proxied = used),
    // The server takes any free port, so each request waits until that is known.
    async bypass() {
      proxied.target = await tables?.url();
      return proxied.target ? undefined : false;
    },
  };

  const plugin: Plugin = {
    name: 'turnsmith',
    apply: (_config, { command, isPreview }) => command === 'serve' && !isPreview && !process.env.VITEST,
    config: ({ server }) => ({
      server: { open: server?.open ?? (process.stdout.isTTY && `/${STUDIO}`), proxy: { '/api/': proxy } },
    }),
    transformIndexHtml: () => [{ tag: 'script', children: SHOW_LOAD_ERROR, injectTo: 'head-prepend' }],

    configureServer(server) {
      const { root, cacheDir, logger } = server.config;
      announceStudio(server);
      server.middlewares.use('/@turnsmith', projectRoutes(server));
      const module = resolve(root, options.server ?? 'serve.ts');
      if (options.server === undefined && !existsSync(module)) return;
      const hosting = new TableServer({ root, module, folder: join(cacheDir, 'turnsmith'), logger });
      tables = hosting;
      server.watcher.on('all', (_event, file) => SOURCE.test(file) && !TEST.test(file) && hosting.restart());
    },
    closeBundle: () => tables?.close(),
  };
  return [plugin, catalogs()];
}
