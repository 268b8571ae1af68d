// The parts that the server's checks are made of. A rule passes over an unset field, unless it is `required`.
import { closest, counted, listWords } from '@formwork/schemas';
import { quote } from '@formwork/schemas/server-checks';
import { change, removal } from '../../kit/quick-fixes.ts';
import type { Field, Rule } from './field.ts';

export function all(...rules: readonly Rule[]): Rule {
  return (field) => {
    for (const rule of rules) rule(field);
  };
}

/** Checks the named fields of a map, then runs the rules that span several of them. */
export function fields(table: Readonly<Record<string, Rule>>, ...across: readonly Rule[]): Rule {
  const entries = Object.entries(table);
  return (field) => {
    if (!field.isSet) return;
    for (const [key, rule] of entries) rule(field.at(key));
    for (const rule of across) rule(field);
  };
}

export function each(rule: Rule): Rule {
  return (list) => list.items().forEach(rule);
}

export function required(rule?: Rule, advice?: string): Rule {
  return (field) => {
    if (field.isFilled || (field.value === 0 && rule)) rule?.(field);
    else {
      const demand = field.isSet ? 'cannot be empty' : 'is required';
      field.refuse('required', `${field.name} ${demand}.${advice ? ` ${advice}` : ''}`);
    }
  };
}

export const given: Rule = required();

/** For a field whose zero value stands for "unset". */
export function optional(rule: Rule): Rule {
  return (field) => {
    if (field.isFilled) rule(field);
  };
}

export function forbidden(reason: string): Rule {
  return (field) => {
    if (field.isSet) field.refuse('conflict', `${reason} Remove ${field.name}.`, removal(field.path));
  };
}

export function gated(gate: string): Rule {
  return (field) => {
    if (field.isSet) field.needsGate(gate);
  };
}

/** A field that may be set only while another has one of some values. */
export function onlyWith(other: Field, ...values: readonly (string | boolean)[]): Rule {
  return (field) => {
    if (!field.isSet || values.some((value) => value === other.value)) return;
    const wanted = listWords(values.map(String), 'or');
    field.clash(other, `${field.name} needs ${other.name} to be ${wanted}. Set that, or remove ${field.name}.`);
  };
}

export function oneOf(...options: readonly string[]): Rule {
  return (field) => {
    if (!field.isSet || options.includes(field.text)) return;
    const demand = `${field.name} must be ${listWords(options.map(quote), 'or')}.`;
    const meant = options.length === 1 ? options[0] : closest(field.text, options);
    const hint = meant && options.length > 1 ? ` Did you mean ${quote(meant)}?` : '';
    field.refuse('enum', demand + hint, meant ? change(field.path, meant) : undefined);
  };
}

export function requiredOneOf(...options: readonly string[]): Rule {
  return required(oneOf(...options), `Use ${listWords(options, 'or')}.`);
}

export function between(least: number, most: number): Rule {
  const range = most === Number.POSITIVE_INFINITY ? `${least} or more` : `from ${least} to ${most}`;
  return (field) => {
    if (!field.isSet || (field.number >= least && field.number <= most)) return;
    field.refuse(field.number < least ? 'minimum' : 'maximum', `${field.name} must be ${range}.`);
  };
}

const atLeast = (least: number): Rule => between(least, Number.POSITIVE_INFINITY);
export const notNegative: Rule = atLeast(0);
export const positive: Rule = atLeast(1);

export function atMostItems(most: number): Rule {
  return (list) => {
    if (list.items().length > most) list.refuse('too-many', `${list.name} can hold at most ${counted(most, 'item')}.`);
  };
}

/** `expected` completes "must be". */
export function text(expected: string, isValid: (text: string) => boolean): Rule {
  return (field) => {
    if (field.isSet && !isValid(field.text)) field.refuse('format', `${field.name} must be ${expected}.`);
  };
}

/** Refuses each field that repeats an earlier one. An empty identity repeats nothing. */
export function refuseRepeats(among: readonly Field[], what: string, identify = (field: Field) => field.text): void {
  const seen = new Set<string>();
  for (const field of among) {
    const identity = identify(field);
    if (seen.has(identity)) {
      field.refuse('duplicate-item', `This ${what} is already in use. Change or remove one of the two.`);
    } else if (identity) seen.add(identity);
  }
}

/** The named field of each item of a list. */
export function column(list: Field, key: string): Field[] {
  return list.items().map((item) => item.at(key));
}

export function uniqueBy(key: string, what: string): Rule {
  return (list) => refuseRepeats(column(list, key), what);
}

export function atMostOne(...keys: readonly string[]): Rule {
  return (field) => {
    const [first, ...others] = keys.map((key) => field.at(key)).filter(({ isSet }) => isSet);
    for (const other of others)
      other.refuse('conflict', `${other.name} and ${first?.name} exclude each other. Keep one.`);
  };
}

export function atLeastOne(...keys: readonly string[]): Rule {
  return (field) => {
    if (keys.some((key) => field.at(key).isSet)) return;
    field.refuse('required', `${field.name} needs ${listWords(keys, 'or')}.`);
  };
}

export function exactlyOne(...keys: readonly string[]): Rule {
  return all(atLeastOne(...keys), atMostOne(...keys));
}

/** A name that must be declared elsewhere in the object. `what` completes "There is no". */
export function declaredIn(names: { has(name: string): boolean; keys(): Iterable<string> }, what: string): Rule {
  const LONGEST_SEARCH = 50;
  return (field) => {
    if (!field.isSet || names.has(field.text)) return;
    const known: string[] = [];
    for (const name of names.keys()) if (known.push(name) === LONGEST_SEARCH) break;
    const meant = closest(field.text, known);
    const advice = meant ? `Did you mean ${quote(meant)}?` : 'Add it, or correct the name.';
    const quickFix = meant ? change(field.path, meant) : undefined;
    field.refuse('required', `There is no ${what} named ${quote(field.text)}. ${advice}`, quickFix);
  };
}
