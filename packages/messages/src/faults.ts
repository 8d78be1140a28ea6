import { messageOf } from '@turnsmith/core';
import { compile, placeholdersIn, placeholdersOfEnglish, type Placeholder } from './pattern.js';

const KINDS_IN_ENGLISH = [undefined, 'number', 'plural', 'select'];

function lackOfOther(placeholders: readonly Placeholder[]): string | undefined {
  const open = placeholders.find(({ cases }) => cases.length > 0 && !cases.includes('other'));
  return open && `{${open.name}} needs the case “other”.`;
}

/** Why English that is given values would not be worded as ICU words it, if that is so. */
export function faultInEnglish(text: string): string | undefined {
  try {
    const placeholders = placeholdersIn(compile(text));
    const unknown = placeholders.find(({ kind }) => !KINDS_IN_ENGLISH.includes(kind));
    if (unknown) return `English can use number, plural and select, but not ${unknown.kind}.`;
    if (/'['{}#]|\boffset:/.test(text))
      return 'English can use neither an offset nor a straight quote beside a brace. Write ’ or “”.';
    return lackOfOther(placeholders);
  } catch (error) {
    return messageOf(error).split('\n')[0];
  }
}

/** Why a translation cannot stand for its English, if it cannot. It may leave out a value that only chooses a case. */
export function faultInTranslation(text: string, translation: string): string | undefined {
  const given = placeholdersOfEnglish(text);
  if (given.length === 0) {
    const [stray] = placeholdersOfEnglish(translation);
    return stray && `The English has no {${stray.name}}.`;
  }
  let used: Placeholder[];
  try {
    used = placeholdersIn(compile(translation));
  } catch (error) {
    return messageOf(error).split('\n')[0];
  }
  const unknown = used.find(({ name }) => !given.some((other) => other.name === name));
  if (unknown) return `The English has no {${unknown.name}}.`;
  const lost = given.find(
    ({ name, kind }) => kind !== 'select' && !used.some((other) => other.name === name),
  );
  return lost ? `It leaves out {${lost.name}}.` : lackOfOther(used);
}
