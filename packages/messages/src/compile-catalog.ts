import { InputError, messageIdOf } from '@turnsmith/core';
import { faultInTranslation } from './faults.js';
import { compile, placeholdersOfEnglish } from './pattern.js';
import { readPo } from './po-file.js';

export interface CompiledCatalog {
  readonly messages: Readonly<Record<string, unknown>>;
  /** Each names a translation that is left out, so that its English is shown. */
  readonly warnings: readonly string[];
}

/** A PO file as a page loads it. Throws an `InputError` if it cannot be read. */
export function compileCatalog(file: string | Uint8Array): CompiledCatalog {
  const messages: Record<string, unknown> = {};
  const texts = new Map<string, string>();
  const warnings: string[] = [];
  for (const { text, translation, isFuzzy } of readPo(file).entries) {
    const id = messageIdOf(text);
    if (texts.has(id))
      throw new InputError(
        'bad-catalog',
        `“${text}” and “${texts.get(id)}” have the same hash. Reword one of them.`,
      );
    texts.set(id, text);
    if (translation === '' || isFuzzy) continue;
    const fault = faultInTranslation(text, translation);
    if (fault) warnings.push(`“${text}”: ${fault}`);
    else messages[id] = placeholdersOfEnglish(text).length > 0 ? compile(translation) : translation;
  }
  return { messages, warnings };
}
