// Finds the English that a source file shows to players.
import { parse } from '@babel/parser';
import { traverseFast, type CallExpression, type NewExpression, type Node } from '@babel/types';
import { InputError, messageOf } from '@turnsmith/core';
import { faultInEnglish } from './faults.js';

export interface Extracted {
  readonly texts: readonly string[];
  /** Each starts with its line's number. */
  readonly faults: readonly string[];
}

/** By the name of a function, which of its arguments is English. */
const TEXT_ARGUMENTS = new Map(
  Object.entries({ t: 0, phrase: 0, log: 0, refuse: 1, refuseAsFramework: 1, refusalOf: 1, InputError: 1 }),
);
/** The members of an action, a zone, an option, an entry or the shell's options that hold English. */
const TEXT_MEMBERS = new Set('label detail title help facts pitch tagline footer log'.split(' '));
const MEMBERS_OF_TEXTS = new Set(['prompts', 'choices', 'bots']);
const MEMBERS_NAMED_BY_TEXTS = new Set(['rules', 'needs']);
const MARK = /@translate\b/;

function nameOf(node: Node): string | undefined {
  if (node.type === 'Identifier' || node.type === 'JSXIdentifier') return node.name;
  return node.type === 'StringLiteral' ? node.value : undefined;
}

function calledBy({ callee }: CallExpression | NewExpression): string | undefined {
  if (callee.type !== 'MemberExpression') return nameOf(callee) === 'log' ? undefined : nameOf(callee);
  const name = nameOf(callee.property);
  return name === 't' || (name === 'log' && nameOf(callee.object) !== 'console') ? name : undefined;
}

class Extractor {
  readonly texts = new Set<string>();
  readonly faults: string[] = [];
  /** The file's constants, so that a long text can be written apart from where it is used. */
  readonly #constants = new Map<string, Node>();

  constructor(program: Node & { type: 'Program' }) {
    for (const statement of program.body) {
      const declaration = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
      if (declaration?.type !== 'VariableDeclaration') continue;
      for (const { id, init } of declaration.declarations)
        if (id.type === 'Identifier' && init) this.#constants.set(id.name, init);
    }
    traverseFast(program, (node) => this.#visit(node));
  }

  #visit(node: Node): void {
    if (node.leadingComments?.some(({ value }) => MARK.test(value))) this.#takeMarked(node);
    if (node.type === 'CallExpression' || node.type === 'NewExpression') this.#takeCall(node);
    if (node.type === 'ObjectProperty' && !node.computed)
      this.#takeMember(nameOf(node.key) ?? '', node.value);
    if (node.type !== 'JSXOpeningElement' || nameOf(node.name) !== 'Sentence') return;
    for (const attribute of node.attributes)
      if (attribute.type === 'JSXAttribute' && nameOf(attribute.name) === 'text' && attribute.value)
        this.#takePatterns(attribute.value);
  }

  /** The texts that an expression can come to, as far as they are written out. */
  #textsOf(node: Node | undefined, onGlued?: (node: Node) => void): string[] {
    switch (node?.type) {
      case 'StringLiteral':
        return [node.value];
      case 'TemplateLiteral':
        if (node.expressions.length === 0) return [node.quasis[0]!.value.cooked!];
        onGlued?.(node);
        return [];
      case 'BinaryExpression': {
        const [left, right] = [node.left, node.right].map((side) => this.#textsOf(side));
        if (left!.length === 1 && right!.length === 1) return [left![0]! + right![0]!];
        onGlued?.(node);
        return [];
      }
      case 'ConditionalExpression':
        return [node.consequent, node.alternate].flatMap((branch) => this.#textsOf(branch, onGlued));
      case 'LogicalExpression':
        return [node.left, node.right].flatMap((side) => this.#textsOf(side, onGlued));
      case 'JSXExpressionContainer':
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
        return this.#textsOf(node.expression, onGlued);
      case 'Identifier':
        return this.#textsOf(this.#constants.get(node.name), onGlued);
      default:
        return [];
    }
  }

  #take(texts: readonly string[]): void {
    for (const text of texts)
      if (/[\p{L}.]/u.test(text.replaceAll(/\{\w+\}/g, '')) && /\p{L}/u.test(text)) this.texts.add(text);
  }

  #report(node: Node, fault: string): void {
    this.faults.push(`${node.loc!.start.line}: ${fault}`);
  }

  readonly #onGlued = (node: Node): void =>
    this.#report(
      node,
      'This text is put together from parts, so it cannot be translated. Give it {placeholders}, in a phrase.',
    );

  /** For English that comes with values. */
  #takePatterns(node: Node): void {
    const texts = this.#textsOf(node, this.#onGlued);
    for (const fault of texts.flatMap((text) => faultInEnglish(text) ?? [])) this.#report(node, fault);
    this.#take(texts);
  }

  #takeCall(call: CallExpression | NewExpression): void {
    const name = calledBy(call) ?? '';
    const place = TEXT_ARGUMENTS.get(name);
    const text = place === undefined ? undefined : call.arguments[place];
    if (!text) return;
    if (place === 0 && call.arguments.length > 1) this.#takePatterns(text);
    // An error may be meant for a developer, and a log for a terminal.
    else this.#take(this.#textsOf(text, name === 'InputError' || name === 'log' ? undefined : this.#onGlued));
  }

  #takeMember(name: string, given: Node): void {
    // Such a member may also be an icon's path, which has no word in it.
    if (TEXT_MEMBERS.has(name))
      return this.#take(this.#textsOf(given).filter((text) => /\p{L}{2}/u.test(text)));
    const value = given.type === 'Identifier' ? this.#constants.get(given.name) : given;
    if (value?.type !== 'ObjectExpression') return;
    for (const member of value.properties) {
      if (member.type === 'SpreadElement') continue;
      const isSentence = member.key.type === 'StringLiteral' || member.computed;
      if (MEMBERS_NAMED_BY_TEXTS.has(name) && isSentence) this.#take(this.#textsOf(member.key));
      if (MEMBERS_OF_TEXTS.has(name) && member.type === 'ObjectProperty')
        this.#take(this.#textsOf(member.value));
    }
  }

  /** Every text in the values of a list or an object, however deep. */
  #takeMarked(node: Node | null | undefined): void {
    switch (node?.type) {
      case 'ExportNamedDeclaration':
        return this.#takeMarked(node.declaration);
      case 'VariableDeclaration':
        return node.declarations.forEach(({ init }) => this.#takeMarked(init));
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
        return this.#takeMarked(node.expression);
      case 'ArrayExpression':
        return node.elements.forEach((element) => this.#takeMarked(element));
      case 'ObjectExpression':
        return node.properties.forEach((member) => this.#takeMarked(member));
      case 'ObjectProperty':
        return this.#takeMarked(node.value);
      default:
        this.#take(this.#textsOf(node ?? undefined, this.#onGlued));
    }
  }
}

/** Throws an `InputError` if the file is neither JavaScript nor TypeScript. */
export function extract(source: string, file: string): Extracted {
  let program;
  try {
    const plugins = /\.[cm]?ts$/.test(file) ? (['typescript'] as const) : (['typescript', 'jsx'] as const);
    ({ program } = parse(source, { sourceType: 'module', plugins: [...plugins] }));
  } catch (error) {
    throw new InputError('bad-source', `${file}: ${messageOf(error)}`);
  }
  const { texts, faults } = new Extractor(program);
  return { texts: [...texts], faults: [...new Set(faults)] };
}
