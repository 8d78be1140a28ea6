import { english, type Phrase, type PhraseValues, type Translate } from '@turnsmith/core';
import type { Piece } from './look.js';
import { labelOf, planTable, textsFor, type ZonePlan } from './plan.js';

/**
 * The English that a table derives from the names in its rules, which no reading of the source could find: the labels
 * of zones, actions and choices, and what pieces are called.
 */
export function derivedWords(rules: Parameters<typeof planTable>[0], look: unknown): string[] {
  let calls = 0;
  const count = (text: string | Phrase, values?: PhraseValues): string => (calls++, english(text, values));
  const t: Translate = Object.assign(count, { language: 'en' });
  const { zones, constructors } = planTable(rules, look, t);

  /** The plan calls `t` once for a name. If the look has called it too, the name's words are in the source. */
  const namesIn = (zone: ZonePlan): string[] =>
    zone.declared.items.flatMap((piece) => {
      calls = 0;
      const name = zone.nameOf(piece as Piece);
      return calls === 1 || zone.declared.isOption ? [name] : [];
    });
  const wordsOf = (zone: ZonePlan): string[] => {
    const { label, declared, isShown, noun, sorts } = zone;
    if (declared.isOption) return [label, ...namesIn(zone)];
    if (declared.kind === 'value') return isShown ? [label] : [];
    const sortLabels = sorts.map((sort) => sort.label).filter((text) => text !== 'Sort');
    return [label, ...namesIn(zone), ...(noun ? textsFor(noun) : []), ...sortLabels];
  };
  const ofActions = Object.values(constructors).flatMap(({ label, choices }) => [
    label!,
    ...choices.flatMap(({ name, prompt }) => [labelOf(name), prompt]),
  ]);
  return [...Object.values(zones).flatMap(wordsOf), ...ofActions].filter((text) => /\p{L}/u.test(text));
}
