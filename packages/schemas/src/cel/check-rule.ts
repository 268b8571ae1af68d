import { isCelError } from '@bufbuild/cel';
import { equal, type Path, type Value } from '@formwork/document';
import { memoize } from '../memoize.ts';
import type { Finding } from '../model/finding.ts';
import type { CelRule, Schema } from '../model/schema.ts';
import type { Budget } from './budget.ts';
import { compileExpression, type Variables } from './compile/compile-expression.ts';
import { MISSING_FIELD, UNDECLARED_FIELD } from './library/access.ts';
import { holdsLooseTypes } from './schema-holds.ts';
import { optional } from './values/opaque-type.ts';
import { toCelValue } from './values/to-cel-value.ts';

/** A value that rules apply to. */
export interface Site {
  readonly schema: Schema;
  readonly value: Value;
  readonly old: Value | undefined;
  readonly path: Path;
  /** The outermost enclosing list whose items cannot be matched with their old values. */
  readonly within: Site | undefined;
}

const MESSAGE_LENGTH = 5 * 1024;
const QUOTE_LENGTH = 240;

function quote({ rule }: CelRule): string {
  const line = rule.trim().replace(/\s+/g, ' ');
  return `\`${line.length > QUOTE_LENGTH ? `${line.slice(0, QUOTE_LENGTH)}…` : line}\``;
}

function unchecked(
  rule: CelRule,
  { path }: Site,
  reason: string,
  advice = 'A preview on a cluster will check it.',
): Finding {
  const message = `The rule ${quote(rule)} was not checked, because ${reason}. ${advice}`;
  return { severity: 'warning', source: 'cel', code: 'unchecked', path, message };
}

/** The server refuses an object that one of its rules cannot be evaluated on. */
function evaluationError(rule: CelRule, site: Site, cause: string): Finding {
  const mismatch = /^(found no matching overload|type mismatch)/.test(cause);
  const isTypeChecked = !/\bdyn\b/.test(rule.rule);
  // The server type-checked the rule when it took the CRD. If all types are fixed, Formwork lacks the overload.
  if (mismatch && isTypeChecked && !holdsLooseTypes(site.schema)) {
    return unchecked(rule, site, 'it uses a function on types that Formwork cannot run it on');
  }
  const undeclared =
    cause.startsWith(UNDECLARED_FIELD) && `it reads "${cause.slice(UNDECLARED_FIELD.length)}", which the schema lacks`;
  if (undeclared && isTypeChecked) return unchecked(rule, site, undeclared, 'Fix the rule in the CRD.');
  const reason = mismatch ? 'a value is not of the type that it expects' : undeclared || cause;
  const problem = cause.startsWith(MISSING_FIELD)
    ? `Set "${cause.slice(MISSING_FIELD.length)}": the rule ${quote(rule)} reads it, and fails without it.`
    : `The rule ${quote(rule)} fails here, because ${reason}. Change the values that it reads.`;
  const message = rule.message ? `${problem} The rule says: ${rule.message.trim()}` : problem;
  return { severity: 'error', source: 'cel', code: 'rule-error', path: site.path, message };
}

/** Undefined where the server would fall back on `message`. */
function computedMessage(rule: CelRule, variables: Variables, budget: Budget): string | undefined {
  if (!rule.messageExpression) return undefined;
  const program = compileExpression(rule.messageExpression);
  const result = 'run' in program ? program.run(variables, budget) : undefined;
  const text = typeof result === 'string' ? result.trim() : '';
  return text === '' || text.length > MESSAGE_LENGTH || text.includes('\n') ? undefined : text;
}

function plainMessage(rule: CelRule): string {
  if (rule.message?.trim()) return rule.message.trim();
  if (/^(self==oldSelf|oldSelf==self)$/.test(rule.rule.replace(/\s/g, ''))) {
    return `This cannot change once the object exists (${quote(rule)}). Restore the value that the cluster has.`;
  }
  return `Change this so that the rule ${quote(rule)} holds.`;
}

const PATH_STEP = /\.([^.[\]]+)|\['((?:\\.|[^'\\])*)'\]/gy;

/** Reads a rule's `fieldPath`, such as `.limits['example.com/gpu']`, as far as it is well formed. */
export function parseFieldPath(fieldPath: string): { steps: string[]; isWhole: boolean } {
  const matches = [...fieldPath.matchAll(PATH_STEP)];
  return {
    steps: matches.map(([, name, quoted = '']) => name ?? quoted.replace(/\\(['\\])/g, '$1')),
    isWhole: matches.map(([step]) => step).join('') === fieldPath,
  };
}

const isUnchanged = memoize((site: Site): boolean => equal(site.value, site.old));

export function checkRule(rule: CelRule, site: Site, budget: Budget): Finding | undefined {
  if (rule.rule.trim() === '') return undefined;
  const old = site.old ?? undefined;
  const program = compileExpression(rule.rule);
  if ('unsupported' in program) return unchecked(rule, site, program.unsupported);
  if (program.usesOldSelf && old === undefined && !rule.optionalOldSelf) return undefined;

  const self = toCelValue(site.value, site.schema);
  const oldSelf = old === undefined ? undefined : toCelValue(old, site.schema);
  const variables: Variables = oldSelf === undefined ? { self } : { self, oldSelf };
  const result = program.run(rule.optionalOldSelf ? { self, oldSelf: optional.wrap(oldSelf) } : variables, budget);
  if (result === true) return undefined;
  if (result === undefined) {
    const spent = budget.steps > 0 ? 'it takes' : 'the rules of this object, of which no more were run, take';
    return unchecked(rule, site, `${spent} too many steps`);
  }
  if (isCelError(result)) return evaluationError(rule, site, result.message);
  if (result !== false) return unchecked(rule, site, 'it gives neither true nor false');

  return {
    // An update may keep a value that a newer rule refuses, for as long as it leaves that value alone.
    severity: !program.usesOldSelf && isUnchanged(site.within ?? site) ? 'warning' : 'error',
    source: 'cel',
    code: program.usesOldSelf && old !== undefined ? 'transition-rule' : 'rule',
    path: [...site.path, ...parseFieldPath(rule.fieldPath ?? '').steps],
    message: computedMessage(rule, variables, budget) ?? plainMessage(rule),
  };
}
