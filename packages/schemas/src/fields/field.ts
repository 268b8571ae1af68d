import type { Path } from '@formwork/document';
import type { Choice, Hint } from '../model/hint.ts';
import type { KindGuide } from '../model/pack.ts';
import type { Schema } from '../model/schema.ts';
import { inferChoices } from './choices/infer-choices.ts';
import { type HintMatch, startMatch } from './match-hints.ts';
import { resourceHints, sensitiveResourceHints, withResourceFields } from './object-meta.ts';
import { marksSecrets } from './secret-paths.ts';

/** All that is known about one place in a kind. The items of a list, and the values of a map, share one. */
export interface Field {
  readonly schema: Schema;
  /** Every hint that matches, merged. */
  readonly hint: Hint;
  /** The hinted choices, then those inferred from the schema. */
  readonly choices: readonly Choice[];
  /** Whether this field, or one above it, is marked as a Secret value. */
  readonly secret: boolean;
  /** Undefined when the schema has no such field. Asking twice gives the same object. */
  child(segment: string | number): Field | undefined;
}

const OPEN: Schema = { 'x-kubernetes-preserve-unknown-fields': true };
const ANY_ITEM = Symbol('any item');
const ANY_VALUE = Symbol('any value');

function isOpen(schema: Schema): boolean {
  return schema['x-kubernetes-preserve-unknown-fields'] === true || schema['x-formwork-unchecked'] === true;
}

function itemSchema(schema: Schema): Schema | undefined {
  return schema.items ?? (isOpen(schema) && (schema.type ?? 'array') === 'array' ? OPEN : undefined);
}

function mapValueSchema(schema: Schema): Schema | undefined {
  const { additionalProperties, type = 'object' } = schema;
  if (typeof additionalProperties === 'object') return additionalProperties;
  return type === 'object' && (additionalProperties || isOpen(schema)) ? OPEN : undefined;
}

function fieldsOf({ options, discriminator }: Choice): string[] {
  return [...options.flatMap((option) => option.fields), ...(discriminator ? [discriminator] : [])];
}

function withInferred(hinted: readonly Choice[], schema: Schema): readonly Choice[] {
  const taken = new Set(hinted.flatMap(fieldsOf));
  return [...hinted, ...inferChoices(schema).filter((choice) => !fieldsOf(choice).some((name) => taken.has(name)))];
}

function withHinted(schema: Schema, { required, default: fallback }: Hint): Schema {
  if (!required && fallback === undefined) return schema;
  return {
    ...(fallback !== undefined && { default: fallback }),
    ...schema,
    ...(required && { required: [...new Set([...(schema.required ?? []), ...required])] }),
  };
}

const NO_HINTS = {};

interface Place {
  readonly schema: Schema;
  readonly guideMatch: HintMatch;
  /** The match of the hints that every resource has, from the nearest resource above. */
  readonly resourceMatch: HintMatch;
  readonly secret: boolean;
}

class LazyField implements Field {
  readonly schema: Schema;
  readonly hint: Hint;
  readonly secret: boolean;
  readonly #guideMatch: HintMatch;
  readonly #resourceMatch: HintMatch;
  #children: Map<string | number | symbol, Field> | undefined;
  #choices: readonly Choice[] | undefined;

  constructor({ schema, guideMatch, resourceMatch, secret }: Place) {
    const guided = guideMatch.hint;
    this.hint = resourceMatch.isEmpty ? guided : { ...resourceMatch.hint, ...guided };
    const embedded = schema['x-kubernetes-embedded-resource'] || guided.control === 'embedded-resource';
    this.schema = withHinted(embedded ? withResourceFields(schema) : schema, guided);
    this.secret = secret || this.hint.secret === true;
    this.#guideMatch = guideMatch;
    this.#resourceMatch = embedded ? startMatch(resourceHints) : resourceMatch;
  }

  get choices(): readonly Choice[] {
    this.#choices ??= withInferred(this.hint.choices ?? [], this.schema);
    return this.#choices;
  }

  child(segment: string | number): Field | undefined {
    const { properties } = this.schema;
    const isItem = typeof segment === 'number';
    const property = !isItem && properties && Object.hasOwn(properties, segment) ? properties[segment] : undefined;
    const schema = property ?? (isItem ? itemSchema(this.schema) : mapValueSchema(this.schema));
    if (!schema) return undefined;

    const named = property || this.#guideMatch.names(segment) || this.#resourceMatch.names(segment);
    const shared = isItem ? ANY_ITEM : ANY_VALUE;
    const key = named ? segment : shared;
    this.#children ??= new Map();
    let child = this.#children.get(key);
    if (!child) {
      child = new LazyField({
        schema,
        guideMatch: this.#guideMatch.step(segment),
        resourceMatch: this.#resourceMatch.step(segment),
        secret: this.secret,
      });
      this.#children.set(key, child);
    }
    return child;
  }
}

const roots = new WeakMap<Schema, Map<KindGuide | undefined, Field>>();

/** The field of a whole resource. The same schema and guide give the same object. */
export function rootField(schema: Schema, guide?: KindGuide): Field {
  const byGuide = roots.get(schema) ?? new Map<KindGuide | undefined, Field>();
  roots.set(schema, byGuide);
  const root =
    byGuide.get(guide) ??
    new LazyField({
      schema: withResourceFields(schema),
      guideMatch: startMatch(guide?.hints ?? NO_HINTS),
      resourceMatch: startMatch(guide && marksSecrets(guide) ? sensitiveResourceHints : resourceHints),
      secret: false,
    });
  byGuide.set(guide, root);
  return root;
}

export function fieldAt(root: Field, path: Path): Field | undefined {
  return path.reduce<Field | undefined>((field, segment) => field?.child(segment), root);
}
