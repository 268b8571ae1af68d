import { stringAt, valueAt } from '@formwork/document';
import type { Hints, QuickFix, ReferenceSite, Resource, Schema } from '@formwork/schemas';
import { object, required, string } from './build-schema.ts';
import { ownNamespace, SECRET, summaryOf } from './hints.ts';

/** One key of a Secret, where only the name is required. */
export function secretKeyRef(description: string): Schema {
  return object(description, {
    name: required(string('Which Secret to read.')),
    key: string('Which of its entries holds the value.'),
  });
}

interface SecretKeyOptions {
  readonly label?: string;
  /** The key that the operator reads when none is given. */
  readonly defaultKey?: string;
  /** Where the Secret is looked for; by default, in the object's own namespace. */
  readonly namespace?: (site: ReferenceSite) => string | undefined;
  /** As in `ReferenceTarget`. */
  readonly usualNamespace?: (site: ReferenceSite) => string | undefined;
  /** Whether the operator creates the Secret. */
  readonly written?: (site: ReferenceSite) => boolean;
}

/** Hints for an object with the `name` and `key` of a Secret. */
export function secretKeyHints(options: SecretKeyOptions = {}): Hints {
  const { label, defaultKey, namespace = ownNamespace, usualNamespace, written } = options;
  return {
    '': {
      ...(label && { label }),
      common: ['name', 'key'],
      summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['key'])),
    },
    name: {
      label: 'Secret',
      reference: (site) => ({
        ...SECRET,
        namespace: namespace(site),
        usualNamespace: usualNamespace?.(site),
        keyField: 'key',
        ...(defaultKey && { keys: [defaultKey] }),
        ...(written?.(site) && { written: true }),
      }),
    },
    key: defaultKey ? { default: defaultKey } : {},
  };
}

/** Whether a Secret holds every key of at least one of the sets. */
export function holdsAnySet({ object }: Resource, sets: readonly (readonly string[])[]): boolean {
  const holds = (key: string): boolean =>
    ['data', 'stringData'].some((field) => valueAt(object, [field, key]) !== undefined);
  return sets.some((keys) => keys.every(holds));
}

/** An empty entry, for the user to fill in. */
export function addingKey({ id, name }: Resource, key: string): QuickFix {
  return {
    title: `Add ${key} to ${name}`,
    edits: [{ op: 'set', path: ['stringData', key], value: '' }],
    resourceId: id,
  };
}
