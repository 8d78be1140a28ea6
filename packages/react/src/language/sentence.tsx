import type { PhraseValue } from '@turnsmith/core';
import { Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { useTranslate } from './language-provider.js';

/** Props of `Sentence`. */
export interface SentenceProps {
  /** English, in ICU's syntax. */
  readonly text: string;
  readonly values: Readonly<Record<string, PhraseValue | ReactElement>>;
}

/** Where an element goes. A name or a message never holds a control code. */
const SLOT = /\0(\d+)\0/;

/**
 * A translated sentence with elements in it, such as a link or a key, wherever the language puts them.
 * @example
 * <Sentence text="Press {key} to confirm." values={{ key: <kbd>C</kbd> }} />
 */
export function Sentence({ text, values }: SentenceProps): ReactNode {
  const t = useTranslate();
  const elements: ReactElement[] = [];
  const withSlots = Object.entries(values).map(([name, value]): [string, PhraseValue] => [
    name,
    isValidElement(value) ? `\0${elements.push(value) - 1}\0` : value,
  ]);
  const parts = t(text, Object.fromEntries(withSlots)).split(SLOT);
  return parts.map((part, index) => (
    <Fragment key={index}>{index % 2 ? elements[Number(part)] : part}</Fragment>
  ));
}
