import { isLabelValue, isQualifiedName } from '@formwork/schemas';
import { byteLength, quote } from '@formwork/schemas/server-checks';
import type { Labels } from '../../kit/label-index.ts';
import { meetsRequirement } from '../../kit/meets-requirement.ts';
import { removal } from '../../kit/quick-fixes.ts';
import { Field, type Rule } from './field.ts';
import { all, each, fields, required, requiredOneOf } from './rules.ts';
import { labelValue, QUALIFIED_NAME, qualifiedName } from './syntax.ts';

const ANNOTATION_BYTES = 256 * 1024;

/** `expected` completes "must be". */
export function keys(expected: string, isValid: (key: string) => boolean): Rule {
  return (map) => {
    for (const entry of map.entries()) {
      if (!isValid(entry.key)) entry.refuse('key', `The key ${quote(entry.key)} must be ${expected}.`);
    }
  };
}

export const labels: Rule = all(keys(QUALIFIED_NAME, isQualifiedName), (map) => map.entries().forEach(labelValue));

export const annotations: Rule = all(
  keys(QUALIFIED_NAME, (key) => isQualifiedName(key.toLowerCase())),
  (map) => {
    if (map.entries().reduce((bytes, { key, text }) => bytes + byteLength(key + text), 0) <= ANNOTATION_BYTES) return;
    map.refuse('too-long', `The annotations can take at most ${ANNOTATION_BYTES} bytes. Shorten or remove some.`);
  },
);

export const SET_OPERATORS = ['In', 'NotIn', 'Exists', 'DoesNotExist'];

/** Whether an expression has values, as its operator demands. */
export const valuesFitOperator: Rule = (expression) => {
  const [operator, values] = [expression.at('operator').text, expression.at('values')];
  if ((operator === 'In' || operator === 'NotIn') && !values.isFilled) {
    values.refuse('required', `The operator ${operator} needs at least one value.`);
  } else if ((operator === 'Exists' || operator === 'DoesNotExist') && values.isFilled) {
    values.refuse('conflict', `The operator ${operator} takes no values. Remove them.`, removal(values.path));
  }
};

const expression = fields(
  { key: required(qualifiedName), operator: requiredOneOf(...SET_OPERATORS), values: each(labelValue) },
  valuesFitOperator,
);

export const labelSelector: Rule = fields({ matchLabels: labels, matchExpressions: each(expression) });

export function labelsIn(map: Field): Labels {
  return new Map(map.entries().map(({ key, text }) => [key, text]));
}

interface Mismatch {
  /** The entry of `matchLabels`, or the expression, that is not met. */
  readonly requirement: Field;
  readonly key: string;
  /** Undefined for an expression. */
  readonly wanted?: string;
}

/** The first well-formed requirement of a selector that the labels do not meet. */
export function findMismatch(selector: Field, given: Labels): Mismatch | undefined {
  for (const requirement of selector.at('matchLabels').entries()) {
    const { key, text: wanted } = requirement;
    if (given.get(key) !== wanted && isLabelValue(wanted)) return { requirement, key, wanted };
  }
  for (const requirement of selector.at('matchExpressions').items()) {
    const [written, key] = [requirement.value ?? {}, requirement.at('key').text];
    const isWellFormed = Field.check(written, expression).length === 0;
    if (isWellFormed && !meetsRequirement(written, given.get(key))) return { requirement, key };
  }
  return undefined;
}

/** Either side may be the one to change, so both are marked. */
export function checkSelectsTemplate(selector: Field, templateLabels: Field, given = labelsIn(templateLabels)): void {
  const mismatch = findMismatch(selector, given);
  if (!mismatch) return;
  const { requirement, key, wanted } = mismatch;
  const actual = given.get(key);
  const code = requirement.isWritten && templateLabels.at(key).isSet ? 'conflict' : 'required';
  const has = actual === undefined ? `no label ${quote(key)}` : `the label ${quote(key)} set to ${quote(actual)}`;
  const asked = wanted === undefined ? 'which the selector does not match' : `but the selector wants ${quote(wanted)}`;
  const message = `The pod template has ${has}, ${asked}. Make the two agree.`;
  const edits =
    wanted === undefined ? [] : [{ op: 'set', path: [...templateLabels.path, key], value: wanted } as const];
  const quickFix =
    actual === undefined && edits.length > 0 ? { title: 'Add the label to the template', edits } : undefined;
  requirement.refuse(code, message, quickFix);
  templateLabels.refuse(code, message, quickFix);
}
