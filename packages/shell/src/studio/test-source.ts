// Writes a position out as a test, which says what the rules make of it today.
import type { GameEntry } from '../games/game-entry.js';
import { actionsOf } from './actions.js';
import { codeText as code } from './json-text.js';
import { hasMembers, isKitGame, partsOf, type Position } from './positions.js';
import type { Exported, GameExports } from './project.js';
import { isMove, type EditStep, type MoveStep, type Step } from './timeline.js';

export interface TestCase {
  readonly name: string;
  readonly setup: unknown;
  readonly steps: readonly Step[];
  /** Before each step, and after the last. */
  readonly positions: readonly Position[];
}

/** The way from the folder of one file to another, as an import names it. */
function specifierOf(from: string, file: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), file.replace(/\.tsx?$/, '.js').split('/')];
  while (folders.length > 0 && folders[0] === parts[0]) [folders, parts].forEach((each) => each.shift());
  return [...(folders.length > 0 ? folders.map(() => '..') : ['.']), ...parts].join('/');
}

function importsOf(exports: GameExports): string[] {
  const imported = new Map<string, string[]>();
  const members: string[] = [];
  for (const [wanted, { file, name, member }] of Object.entries<Exported>(exports)) {
    const local = member ? `${wanted}Holder` : wanted;
    imported.set(file, [...(imported.get(file) ?? []), name === local ? name : `${name} as ${local}`]);
    if (member) members.push(`const { ${member} } = ${local};`);
  }
  const lines = [...imported].map(
    ([file, names]) => `import { ${names.join(', ')} } from '${specifierOf(exports.game.file, file)}';`,
  );
  return members.length > 0 ? [...lines, '', ...members] : lines;
}

function movesCode(moves: readonly MoveStep[], positions: readonly Position[]): string {
  const isOneAtATime = positions.every(({ requests }) => requests.length < 2);
  const played = {
    moves: moves.map(({ move }) => move),
    movers: isOneAtATime ? undefined : moves.map(({ seat }) => seat),
  };
  return `state = stateAt(game, ${code(played).replace(/^\{(\s*)/, '{$1state,$1')});`;
}

function editCode({ game }: GameEntry, { edit }: EditStep, { state }: Position): string {
  if (isKitGame(game)) return `state = game.withZones(state, ${code(edit)});`;
  return hasMembers(state) ? `state = { ...state, ...${code(edit)} };` : `state = ${code(edit.state)};`;
}

function wayThere(entry: GameEntry, { setup, steps, positions }: TestCase): string[] {
  const lines = [`${steps.length > 0 ? 'let' : 'const'} state = game.setup(${code(setup)});`];
  for (let index = 0; index < steps.length;) {
    const step = steps[index]!;
    const nextEdit = steps.findIndex((each, at) => at > index && !isMove(each));
    const end = !isMove(step) ? index + 1 : nextEdit < 0 ? steps.length : nextEdit;
    lines.push(
      isMove(step)
        ? movesCode(steps.slice(index, end) as MoveStep[], positions.slice(index, end))
        : editCode(entry, step, positions[index]!),
    );
    index = end;
  }
  return lines;
}

/** What the first seat that the game waits for can do. */
function actionChecks(entry: GameEntry, { state, requests }: Position): string[] {
  const { seat } = requests.find(({ optional }) => !optional) ?? requests[0]!;
  const others = requests
    .filter((other) => other.seat !== seat)
    .map((other) => `${other.seat}: waitingPlayer`);
  const players = others.length > 0 ? `, players: { ${others.join(', ')} }` : '';
  const { actions } = actionsOf(entry, state, seat);
  return [
    `const { session, manager } = createHarness({ game, constructors, state${players} });`,
    `expect(session.state.requests.map(({ seat }) => seat)).toEqual(${code(requests.map((each) => each.seat))});`,
    '',
    `// Why each action of seat ${seat} is off, and the picks with which the others can begin.`,
    'const reasons = manager.actionZones.state.buttons.map(({ type, reason }) => [type, reason]);',
    `expect(Object.fromEntries(reasons)).toMatchObject(${code(Object.fromEntries(actions.map(({ type, reason }) => [type, reason])))});`,
    ...actions
      .filter(({ targets }) => targets.length > 0)
      .map(({ type, targets }) => `expect(manager.targets(${code(type)})).toEqual(${code(targets)});`),
  ];
}

function checks(entry: GameEntry, position: Position): string[] {
  const { game } = entry;
  const { state, requests } = position;
  const contents = isKitGame(game)
    ? `expect(game.zonesIn(state)).toMatchObject(${code(partsOf(game, state))});`
    : `expect(state).toEqual(${code(state)});`;
  if (requests.length > 0) return [contents, ...actionChecks(entry, position)];
  const outcome = game.outcome
    ? [`expect(game.outcome?.(state)).toEqual(${code(game.outcome(state))});`]
    : [];
  return [contents, 'expect(game.request(state)).toBeNull();', ...outcome];
}

/** The source of a test file that lies beside the game's module. */
export function testSource(entry: GameEntry, exports: GameExports, test: TestCase): string {
  const body = [...wayThere(entry, test), '', ...checks(entry, test.positions.at(-1)!)].join('\n');
  const helpers = ['createHarness', 'stateAt', 'waitingPlayer'].filter((name) => body.includes(name));
  const isOver = test.positions.at(-1)!.requests.length === 0;
  return [
    ...(helpers.length > 0 ? [`import { ${helpers.join(', ')} } from 'turnsmith/testing';`] : []),
    "import { expect, test } from 'vitest';",
    ...importsOf(isOver ? ({ game: exports.game } as GameExports) : exports),
    '',
    `test(${code(test.name)}, () => {`,
    body.replaceAll(/^(?=.)/gm, '  '),
    '});',
    '',
  ].join('\n');
}
