import type { Path } from '@formwork/document';
import { parseFieldPath } from '../cel/check-rule.ts';
import { checkTypes } from '../cel/types/check-types.ts';
import { optionalOf, type Type, typeOfSchema, UNKNOWN } from '../cel/types/type.ts';
import { LIST_TYPE, RULES } from '../model/extensions.ts';
import { type CelRule, childSchema, type Schema } from '../model/schema.ts';
import { type Check, refuse, removal } from '../validation/server/check.ts';
import { refuseBadPattern } from './check-structure.ts';
import type { Site } from './sites.ts';

// Given from here, so that all of CEL loads in one step.
export { checkCelRules } from '../cel/index.ts';

const hasLineBreak = (text: string): boolean => /[\r\n]/.test(text.trim());

function leadsToField(fieldPath: string, schema: Schema): boolean {
  const { steps, isWhole } = parseFieldPath(fieldPath);
  // Any name will do for a map whose values have no schema.
  const step = (at: Schema | undefined, name: string): Schema | undefined =>
    childSchema(at, name) ?? (at?.additionalProperties === undefined ? undefined : {});
  return isWhole && steps.reduce(step, schema) !== undefined;
}

function checkWording(rule: CelRule, schema: Schema, path: Path, check: Check): void {
  const say = (field: string, message: string): void => refuse(check, 'invalid-rule', [...path, field], message);
  const { message, fieldPath } = rule;
  for (const field of ['message', 'messageExpression'] as const) {
    if (rule[field] && !rule[field].trim()) say(field, `Write the ${field}, or remove it.`);
  }
  if (hasLineBreak(message ?? '')) say('message', 'Write the message on one line.');
  if (hasLineBreak(rule.rule) && !message) say('message', 'A rule of several lines needs a message.');
  if (fieldPath && !leadsToField(fieldPath, schema)) {
    say('fieldPath', "Name a field below this one, outside any list, as in .size or .labels['a.b'].");
  }
}

function checkRule(rule: CelRule, self: Type, site: Site, path: Path, check: Check): void {
  const variables = new Map(Object.entries({ self, oldSelf: rule.optionalOldSelf ? optionalOf(self) : self }));
  const compile = (field: 'rule' | 'messageExpression', result: 'bool' | 'string'): boolean | undefined => {
    const { problem, patterns, usesOldSelf } = checkTypes(rule[field] ?? '', variables, result);
    if (problem) refuse(check, 'invalid-rule', [...path, field], `The ${field} does not compile: ${problem}`);
    for (const pattern of patterns) refuseBadPattern(pattern, [...path, field], check);
    return usesOldSelf;
  };
  if (rule.messageExpression?.trim()) compile('messageExpression', 'string');
  const usesOldSelf = compile('rule', 'bool');
  if (usesOldSelf && site.inUnkeyedList) {
    const message = `A list above has no keys, so its items have no oldSelf. Give it ${LIST_TYPE}: map, or move the rule up.`;
    refuse(check, 'invalid-rule', [...path, 'rule'], message);
  } else if (usesOldSelf === false && typeof rule.optionalOldSelf === 'boolean') {
    const at = [...path, 'optionalOldSelf'];
    const title = 'Remove optionalOldSelf';
    refuse(check, 'invalid-rule', at, `The rule does not read oldSelf. ${title}.`, removal(at, title));
  }
}

/** Compiles a field's CEL rules, as far as their fate on the server is certain. Their cost is not estimated. */
export function checkRules(site: Site, check: Check): void {
  const { schema } = site;
  const self = site.inMetadataOf ? UNKNOWN : typeOfSchema(schema, site.isResource);
  for (const [i, rule] of (schema[RULES] ?? []).entries()) {
    const path = [...site.path, RULES, i];
    checkWording(rule, schema, path, check);
    if (!rule.rule.trim())
      refuse(check, 'required', [...path, 'rule'], 'Write the rule, such as self.min <= self.max.');
    else if (self) checkRule(rule, self, site, path, check);
    else
      refuse(
        check,
        'invalid-rule',
        [...path, 'rule'],
        'A rule can read only values that have a type. Give this one a type.',
      );
  }
}
