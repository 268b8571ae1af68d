import { isList, isMap, stringAt, type Value, valueAt } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { isDns1035Label } from '@formwork/schemas';
import { walk, walkStrings } from '../../kit/walk.ts';
import { checkStructure } from './check-structure.ts';
import { LABEL_FORM, mrdRule } from './mrd-rule.ts';

const SCHEMA = ['schema', 'openAPIV3Schema'];
const MOST_SELECTABLE = 8;

const COLUMN_VALUES = {
  type: ['boolean', 'date', 'integer', 'number', 'string'],
  format: ['byte', 'date', 'date-time', 'double', 'float', 'int32', 'int64', 'password'],
};

const SCALE_ROOTS = {
  specReplicasPath: ['.spec.'],
  statusReplicasPath: ['.status.'],
  labelSelectorPath: ['.spec.', '.status.'],
};

function selectableProblem(jsonPath: string, root: Value | undefined): string | undefined {
  if (!/^(\.[^.[\]]+)+$/.test(jsonPath)) return 'Write a plain path with no brackets, such as .spec.region.';
  const names = jsonPath.slice(1).split('.');
  if (names[0] === 'metadata')
    return 'Fields of metadata cannot be listed. The name and namespace are selectable already.';
  let schema = root;
  for (const name of names) {
    const named = valueAt(schema, ['properties', name]);
    schema = named ?? valueAt(schema, ['additionalProperties']);
    if (!isMap(schema)) return `This version's schema has no field ${name} there, outside a list.`;
  }
  const isScalar = ['string', 'boolean', 'integer'].includes(stringAt(schema, ['type']) ?? '');
  return isScalar ? undefined : 'Only a string, boolean or integer field can be selected on.';
}

export const mrdVersionRules: readonly ObjectRule[] = [
  mrdRule('one-storage', 'Exactly one version has `storage: true`.', ({ resource, report }) => {
    for (const { path, value } of walk(resource.object, 'spec.versions').filter((found) => isList(found.value))) {
      const { length } = walk(value, '*.storage').filter((storage) => storage.value === true);
      if (length !== 1) report(path, `Turn on storage for exactly one version; ${length || 'none'} have it.`);
    }
  }),

  mrdRule('version-name', 'Version names are distinct DNS-1035 labels.', ({ resource, report }) => {
    const seen = new Set<string>();
    for (const { path, value } of walkStrings(resource.object, 'spec.versions.*.name')) {
      if (!isDns1035Label(value)) report(path, `Name the version like v1 or v2beta1: ${LABEL_FORM}.`);
      else if (seen.has(value)) report(path, `There is a version ${value} already. Rename or remove one.`);
      seen.add(value);
    }
  }),

  mrdRule('schema', 'Each version has a structural schema: an object at the root, and typed fields.', (context) => {
    for (const { path, value } of walk(context.resource.object, 'spec.versions.*')) {
      const schema = valueAt(value, SCHEMA);
      const holder = isMap(valueAt(value, ['schema'])) ? SCHEMA : ['schema'];
      if (isMap(schema)) checkStructure(schema, [...path, ...SCHEMA], context.report);
      else context.report([...path, ...holder], 'Give this version a schema.openAPIV3Schema, with type: object.');
    }
  }),

  mrdRule('deprecation', '`deprecationWarning` needs `deprecated: true`.', ({ resource, report }) => {
    for (const { path, value } of walkStrings(resource.object, 'spec.versions.*.deprecationWarning')) {
      if (valueAt(resource.object, [...path.slice(0, -1), 'deprecated']) !== true) {
        report(path, 'Turn on deprecated for this version, or remove the warning.');
      } else if (value === '' || new TextEncoder().encode(value).length > 256 || /\p{C}/u.test(value)) {
        report(path, 'Write the warning as one line of 1 to 256 characters.');
      }
    }
  }),

  mrdRule(
    'column',
    'A printer column has a name, a `jsonPath` that starts with a dot, and a known `type` and `format`.',
    ({ resource, report }) => {
      for (const { path, value } of walk(resource.object, 'spec.versions.*.additionalPrinterColumns.*')) {
        if (stringAt(value, ['name']) === '') report([...path, 'name'], 'Give the column a heading.');
        if (stringAt(value, ['jsonPath'])?.startsWith('.') === false) {
          report([...path, 'jsonPath'], 'Start the path with a dot, as in .spec.region.');
        }
        for (const [field, allowed] of Object.entries(COLUMN_VALUES)) {
          const given = stringAt(value, [field]);
          if (given === undefined || allowed.includes(given) || (field === 'format' && given === '')) continue;
          report([...path, field], `A column's ${field} is one of ${allowed.join(', ')}.`);
        }
      }
    },
  ),

  mrdRule(
    'scale',
    '`specReplicasPath` is under `.spec`, `statusReplicasPath` under `.status`, and `labelSelectorPath` under either.',
    ({ resource, report }) => {
      for (const [field, roots] of Object.entries(SCALE_ROOTS)) {
        for (const { path, value } of walkStrings(resource.object, `spec.versions.*.subresources.scale.${field}`)) {
          if (roots.some((root) => value.startsWith(root)) || (field === 'labelSelectorPath' && value === '')) continue;
          report(path, `Start this path with ${roots.join(' or ')} and then name the field.`);
        }
      }
    },
  ),

  mrdRule(
    'selectable',
    'Up to 8 distinct selectable fields each name a string, boolean or integer, outside lists and metadata.',
    ({ resource, report }) => {
      for (const version of walk(resource.object, 'spec.versions.*')) {
        const seen = new Set<string>();
        for (const { path, value } of walkStrings(version.value, 'selectableFields.*.jsonPath', version.path)) {
          const repeated = seen.has(value) && 'This field is listed already. Remove one entry.';
          const problem = repeated || selectableProblem(value, valueAt(version.value, SCHEMA));
          if (problem) report(path, problem);
          seen.add(value);
        }
        if (seen.size > MOST_SELECTABLE) {
          report([...version.path, 'selectableFields'], `List at most ${MOST_SELECTABLE} selectable fields.`);
        }
      }
    },
  ),
];
