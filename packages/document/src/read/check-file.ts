import { LIMITS } from '../limits.ts';
import type { Problem } from '../types.ts';
import { MESSAGES, problemAt } from './problems.ts';

/** Finds what makes a whole file unreadable. */
export function checkFile(text: string): Problem | undefined {
  if (isTooLarge(text)) {
    const message = `This file is larger than ${LIMITS.fileBytes / 2 ** 20} MiB, which is past the limit. Split it into several files.`;
    return problemAt('too-large', message, 0);
  }
  const nul = text.indexOf('\0');
  if (nul >= 0) {
    const message =
      'This file holds NUL bytes, so it is binary, UTF-32, or UTF-16 with no byte order mark. Save it as UTF-8.';
    return problemAt('encoding', message, nul, nul + 1);
  }
  // Lines are found by their LF, so a comment would swallow what follows a lone CR. JSON has no comments.
  const loneCr = /^\s*\{\s*"/.test(text) ? -1 : text.search(/\r[^\r\n]/);
  if (loneCr >= 0) {
    const message = 'A line here ends in a lone CR, as on an old Mac. Save the file with LF or CRLF line ends.';
    return problemAt('encoding', message, loneCr, loneCr + 1);
  }
  const replaced = text.indexOf('\uFFFD');
  if (replaced < 0) return undefined;
  const message =
    'This file is not UTF-8: a character here could not be read. It may be Latin-1 or Windows-1252. Save the original as UTF-8.';
  return problemAt('encoding', message, replaced, replaced + 1);
}

/** The limits that the documents of a file share. */
export function checkTotals(documents: number, expansion: number): Problem | undefined {
  if (documents > LIMITS.documents) return problemAt('too-many-documents', MESSAGES.documents, 0);
  return expansion > LIMITS.aliasExpansion ? problemAt('alias-expansion', MESSAGES.aliases, 0) : undefined;
}

function isTooLarge(text: string): boolean {
  // A code unit takes one to three bytes, so most texts need no counting.
  if (text.length * 3 <= LIMITS.fileBytes) return false;
  return text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes;
}
