import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';

// Inside this repository the plugin is TypeScript, which Vite does not load from another workspace.
export const { catalogs }: { catalogs: () => Plugin } = await tsImport(
  '@turnsmith/messages',
  import.meta.url,
);
