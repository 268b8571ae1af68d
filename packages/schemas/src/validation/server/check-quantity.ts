import type { Path } from '@formwork/document';
import { quantityInMillis } from '../../syntax/quantity.ts';
import { listWords, nameOf, shorten } from '../../wording.ts';
import { type Check, refuse, replacement } from './check.ts';

/** What someone who wrote `256MB`, `1gi` or `2 cores` may have meant. */
function guessQuantities(text: string): string[] {
  const [, number = '', unit = ''] = /^ *(\d{1,20}(?:\.\d{1,9})?) *([a-z]{1,10}) *$/i.exec(text) ?? [];
  if (/^(b|bytes?|v?cpus?|cores?)$/i.test(unit)) return [number];
  if (/^(m|milli(cores?)?)$/.test(unit)) return [`${number}m`];
  const [, prefix, binary] = /^([kmgtp])(i)?b?$/i.exec(unit) ?? [];
  if (!prefix) return [];
  const upper = prefix.toUpperCase();
  return binary ? [`${number}${upper}i`] : [number + (upper === 'K' ? 'k' : upper), `${number}${upper}i`];
}

export function checkQuantity(text: string, path: Path, check: Check): void {
  if (quantityInMillis(text) !== undefined) return;
  const isQuotable = text.trim() !== '' && !check.source.isSecret(path);
  const guesses = isQuotable ? guessQuantities(text) : [];
  const advice =
    guesses.length > 0 ? listWords(guesses, 'or') : 'a number with an optional unit, such as 500m, 2 or 256Mi';
  const [only, another] = guesses;
  const quickFix = only && !another ? replacement(path, only) : undefined;
  refuse(
    check,
    'format',
    path,
    `${isQuotable ? shorten(text) : nameOf(path)} is not a quantity. Write ${advice}.`,
    quickFix,
  );
}
