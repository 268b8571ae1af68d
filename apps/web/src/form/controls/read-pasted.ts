import { isList, parseValue } from '@formwork/document';

function linesOf(text: string): string[] {
  return text
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}

function unquoted(text: string): string {
  const result = /^(["']).*\1$/.test(text) ? parseValue(text) : undefined;
  return result?.ok && typeof result.value === 'string' ? result.value : text;
}

/** Lines, a YAML or JSON list, or plain words between commas. `--flag=a,b` stays one item. */
export function readPastedList(text: string): string[] {
  const parsed = /^\s*\[/.test(text) ? parseValue(text) : undefined;
  if (parsed?.ok && isList(parsed.value) && parsed.value.every((item) => typeof item === 'string')) {
    return [...parsed.value];
  }
  const lines = linesOf(text);
  if (lines.every((line) => line.startsWith('- '))) return lines.map((line) => unquoted(line.slice(2).trim()));
  const words = lines.flatMap((line) => line.split(',').map((word) => word.trim())).filter(Boolean);
  return words.every((word) => /^[^\s=(){}[\]]+$/.test(word)) ? words.map(unquoted) : lines;
}

/** Lines of `key=value` or `key: value`; none unless every line but a comment is one. */
export function readPastedPairs(text: string): [key: string, value: string][] {
  const lines = linesOf(text).filter((line) => !line.startsWith('#'));
  const pairs = lines.flatMap((line): [string, string][] => {
    const [, key, value = ''] = /^([^\s=]+?)(?:\s*=|:\s)(.*)$/.exec(line) ?? [];
    return key ? [[unquoted(key), unquoted(value.trim())]] : [];
  });
  return pairs.length === lines.length ? pairs : [];
}
