const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?/;
/** A curly quote beside JSON's punctuation. Any other is part of a text. */
const CURLY_QUOTE = /[“”„](?:(?=\s*[}\],:])|(?<=[{[,:]\s*.))/g;

function dropOutsideStrings(text: string, pattern: RegExp): string {
  return text.replace(new RegExp(`(${STRING.source})|${pattern.source}`, 'g'), '$1');
}

function withoutExtras(text: string): string {
  return dropOutsideStrings(dropOutsideStrings(text, /(?:#|\/\/).*/), /,(?=\s*[\]}])/);
}

function parses(text: string): boolean {
  try {
    JSON.parse(text.replace(/[^\S \n\t]/g, ' '));
    return true;
  } catch {
    return false;
  }
}

/**
 * Turns JSON as people write it into text for `parseJson`: it drops comments and trailing commas, and straightens
 * “smart quotes”. Every line stays in its place, and valid JSON stays as it is.
 */
export function tidyJson(text: string): string {
  if (parses(text)) return text;
  const plain = withoutExtras(text);
  return parses(plain) ? plain : withoutExtras(text.replace(CURLY_QUOTE, '"'));
}
