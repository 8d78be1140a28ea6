// The project's files, through the routes that `turnsmith/vite` adds to the development server.
import type { GameEntry } from '../games/game-entry.js';

/** Where a test finds a value: an export of a module, or a member of that export. */
export interface Exported {
  /** From the project's folder, such as `src/rules.ts`. */
  readonly file: string;
  readonly name: string;
  readonly member?: string;
}

export type GameExports = Readonly<Record<'game' | 'constructors', Exported>>;

type Modules = readonly (readonly [file: string, exports: Readonly<Record<string, unknown>>])[];

const NO_PLUGIN = 'To save a test, add turnsmith() from “turnsmith/vite” to the plugins in vite.config.ts.';

async function call(route: string, body: object): Promise<unknown> {
  const response = await fetch(`/@turnsmith/${route}`, { method: 'POST', body: JSON.stringify(body) });
  if (response.status === 404) throw new Error(NO_PLUGIN);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** An export that is the value itself comes before one that holds it, such as an entry with its whole table. */
function findExport(modules: Modules, member: keyof GameExports, value: unknown): Exported {
  const all = modules.flatMap(([file, exports]) =>
    Object.entries(exports).map(([name, exported]) => ({ file, name, exported })),
  );
  const itself = all.find(({ exported }) => exported === value);
  if (itself) return { file: itself.file, name: itself.name };
  const holder = all.find(({ exported }) => (Object(exported) as Record<string, unknown>)[member] === value);
  if (holder) return { file: holder.file, name: holder.name, member };
  throw new Error(`A test must import the ${member}, and no file of the project exports it.`);
}

/** Looks through the project's modules that this page has loaded. */
export async function findExports({ game, constructors }: GameEntry): Promise<GameExports> {
  const listed = (await call('modules', {})) as readonly { readonly file: string; readonly url: string }[];
  // Vite would add a query to an address without an origin, and so load the module a second time.
  const loading = listed.map(
    async ({ file, url }) => [file, await import(/* @vite-ignore */ location.origin + url)] as const,
  );
  const modules = (await Promise.allSettled(loading)).flatMap((each) =>
    'value' in each ? [each.value] : [],
  );
  return {
    game: findExport(modules, 'game', game),
    constructors: findExport(modules, 'constructors', constructors),
  };
}

/** Writes a new test file beside `beside`, and gives its path. */
export async function saveTest(beside: string, name: string, source: string): Promise<string> {
  return ((await call('tests', { beside, name, source })) as { readonly file: string }).file;
}
