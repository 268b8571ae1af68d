import { equal, type Path, type Value } from '@formwork/document';
import type { EngineCode } from '../../model/finding-codes.ts';
import type { Schema } from '../../model/schema.ts';
import { closest, listWords, nameOf, quote } from '../../wording.ts';
import { type Check, refuse, refuseUnlessNative, replacement } from './check.ts';
import { isInteger, isNearlyWhole } from './check-type.ts';

export function checkEnum(value: Value, schema: Schema, path: Path, check: Check): void {
  if (!schema.enum?.length) return;
  // In a typed field the server matches null to no option, even where the enum lists it.
  const allowed = schema.type ? schema.enum.filter((option) => option !== null) : schema.enum;
  if (allowed.some((option) => equal(option, value))) return;
  // Go cannot tell an empty string from an unset one.
  if (check.native && value === '') return;
  const words = allowed.filter((option) => typeof option === 'string');
  const meant = typeof value === 'string' && !check.source.isSecret(path) ? closest(value, words) : undefined;
  const demand = `${nameOf(path)} must be ${listWords(allowed.map(quote), 'or')}.`;
  if (meant === undefined) refuseUnlessNative(check, 'enum', path, demand);
  else refuseUnlessNative(check, 'enum', path, `${demand} Did you mean ${quote(meant)}?`, replacement(path, meant));
}

/** Not left to ajv, which knows neither `bigint` nor that the server cuts a bound's fraction to compare an integer. */
export function checkNumber(value: number | bigint, schema: Schema, path: Path, check: Check): void {
  const { minimum, maximum, multipleOf, exclusiveMinimum, exclusiveMaximum } = schema;
  const bound = (limit: number | bigint): number => (isInteger(value) ? Math.trunc(Number(limit)) : Number(limit));
  const demand = (code: EngineCode, words: string): void =>
    refuse(check, code, path, `${nameOf(path)} must be ${words}.`);

  if (minimum !== undefined && (exclusiveMinimum ? value <= bound(minimum) : value < bound(minimum))) {
    demand('minimum', `${exclusiveMinimum ? 'above' : 'at least'} ${minimum}`);
  }
  if (maximum !== undefined && (exclusiveMaximum ? value >= bound(maximum) : value > bound(maximum))) {
    demand('maximum', `${exclusiveMaximum ? 'below' : 'at most'} ${maximum}`);
  }
  if (maximum !== undefined && isInteger(value) && Number(maximum) >= 2 ** 63) {
    const message = `The schema's maximum for ${nameOf(path)} overflows 64 bits, so an API server on x86 refuses every value. Remove the field, or lower the maximum in the CRD.`;
    refuse(check, 'maximum', path, message);
  }
  if (multipleOf !== undefined && !isMultiple(value, bound(multipleOf))) {
    const quirk = bound(multipleOf) === 0 ? ', and with such a step the API server takes no whole number' : '';
    demand('multiple-of', `a multiple of ${multipleOf}${quirk}`);
  }
  const isInt32 = schema.format === 'int32' || (schema['x-kubernetes-int-or-string'] && schema.format !== 'quantity');
  if (check.native && isInt32 && (value >= 2 ** 31 || value < -(2 ** 31))) {
    demand('maximum', 'a whole number that fits in 32 bits');
  }
}

function isMultiple(value: number | bigint, factor: number): boolean {
  if (factor <= 0) return false;
  if (isInteger(value)) return BigInt(value) % BigInt(factor) === 0n;
  return isNearlyWhole(factor < 1 ? (1 / factor) * Number(value) : Number(value) / factor);
}
