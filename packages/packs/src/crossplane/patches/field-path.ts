import type { Path } from '@formwork/document';

export const WILDCARD = '*';
/** Crossplane writes to no higher index of a list. */
export const MAX_INDEX = 1024;

const SEGMENT = /\[([^[\]]+)\]|([^.[\]]+)|./gs;

function faultIn(text: string): string | undefined {
  const outside = text.replace(/\[[^[\]]+\]/g, '\0');
  if (outside.includes('[]')) return 'its brackets are empty';
  if (/[[\]]/.test(outside)) return 'its brackets do not pair up';
  if (/^\.|\.$/.test(outside)) return 'it starts or ends with a dot';
  if (outside.includes('..')) return 'it has two dots in a row';
  return outside.includes('.\0') ? 'a dot stands before a bracket' : undefined;
}

/** Reads a path such as `spec.rules[0].tags[a.b]` as Crossplane does. Only a number in brackets is an index. */
export function parseFieldPath(text: string): Path | { readonly fault: string } {
  const fault = faultIn(text);
  if (fault) return { fault };
  return [...text.matchAll(SEGMENT)].flatMap(([, bracketed, plain]): Path => {
    if (bracketed && /^\d+$/.test(bracketed) && Number(bracketed) < 2 ** 32) return [Number(bracketed)];
    const name = bracketed ?? plain;
    return name === undefined ? [] : [name.replace(/^["']+|(?<!["'])["']+$/g, '')];
  });
}

export function formatFieldPath(path: Path): string {
  const parts = path.map((segment) =>
    typeof segment === 'number' || segment === WILDCARD || segment.includes('.') ? `[${segment}]` : `.${segment}`,
  );
  return parts.join('').replace(/^\./, '');
}
