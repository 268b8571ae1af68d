import { isList, isMap, stringAt, type Value, valueAt } from '@formwork/document';
import { byteLength } from '@formwork/schemas/server-checks';
import type { Field, Rule } from '../field.ts';
import { atMostItems, column, each, fields, given, oneOf, optional, refuseRepeats, text } from '../rules.ts';
import { nameLabel } from './names.ts';

const MOST_SELECTABLE = 8;

/** For a field whose absence is reported elsewhere. */
export const notEmpty: Rule = (field) => {
  if (field.isSet) given(field);
};

/** `flag` marks the version that objects are stored in. */
export function checkOneStored(versions: Field, flag: string): void {
  const { length } = column(versions, flag).filter(({ value }) => value === true);
  if (length === 1 || !isList(versions.value)) return;
  const message = `Turn on ${flag} for exactly one version; ${length || 'none'} ${length ? 'have' : 'has'} it.`;
  versions.refuse(length ? 'conflict' : 'required', message);
}

export const versionNames: Rule = (versions) => {
  column(versions, 'name').forEach(nameLabel);
  refuseRepeats(column(versions, 'name'), 'version name');
};

export const deprecation: Rule = (version) => {
  const [warning, deprecated] = [version.at('deprecationWarning'), version.at('deprecated')];
  if (warning.isSet && deprecated.value !== true) {
    warning.clash(deprecated, 'Turn on deprecated for this version, or remove the warning.');
  } else {
    const isLine = (line: string): boolean => line !== '' && byteLength(line) <= 256 && !/\p{C}/u.test(line);
    text('one line of 1 to 256 characters', isLine)(warning);
  }
};

export const printerColumns: Rule = fields({
  additionalPrinterColumns: each(
    fields({
      name: notEmpty,
      jsonPath: text('a path that starts with a dot, such as .spec.region', (path) => path.startsWith('.')),
      type: oneOf('boolean', 'date', 'integer', 'number', 'string'),
      format: optional(oneOf('byte', 'date', 'date-time', 'double', 'float', 'int32', 'int64', 'password')),
    }),
  ),
});

const pathUnder = (...roots: readonly string[]): Rule =>
  text(`a path that starts with ${roots.join(' or ')} and then names the field`, (path) =>
    roots.some((root) => path.startsWith(root)),
  );

export const scalePaths: Rule = fields({
  subresources: fields({
    scale: fields({
      specReplicasPath: pathUnder('.spec.'),
      statusReplicasPath: pathUnder('.status.'),
      labelSelectorPath: optional(pathUnder('.spec.', '.status.')),
    }),
  }),
});

function selectableProblem(jsonPath: string, root: Value | undefined): string | undefined {
  if (!/^(\.[^.[\]]+)+$/.test(jsonPath)) return 'Write a plain path with no brackets, such as .spec.region.';
  const names = jsonPath.slice(1).split('.');
  if (names[0] === 'metadata')
    return 'Fields of metadata cannot be listed. The name and namespace are selectable already.';
  let schema = root;
  for (const name of names) {
    schema = valueAt(schema, ['properties', name]) ?? valueAt(schema, ['additionalProperties']);
    if (!isMap(schema)) return `This version's schema has no field ${name} there, outside a list.`;
  }
  const isScalar = ['string', 'boolean', 'integer'].includes(stringAt(schema, ['type']) ?? '');
  return isScalar ? undefined : 'Only a string, boolean or integer field can be selected on.';
}

export const selectableFields: Rule = (version) => {
  const list = version.at('selectableFields');
  const paths = column(list, 'jsonPath');
  for (const path of paths.filter(({ isSet }) => isSet)) {
    const problem = selectableProblem(path.text, version.at('schema', 'openAPIV3Schema').value);
    if (problem) path.refuse('format', problem);
  }
  refuseRepeats(paths, 'field');
  atMostItems(MOST_SELECTABLE)(list);
};
