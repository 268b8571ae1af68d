import { listAt, type Path, stringAt, type ValueMap } from '@formwork/document';
import { isDns1035Label } from '../../syntax/names.ts';
import { nameOf } from '../../wording.ts';
import { type Check, refuse, removal } from './check.ts';
import { checkMetadata } from './check-metadata.ts';
import { checkType } from './check-type.ts';

const TYPE_FIELDS = [
  {
    field: 'apiVersion',
    expected: '"group/version" or "v1"',
    isValid: (text: string): boolean => text !== '' && text.split('/').length <= 2,
  },
  {
    field: 'kind',
    expected: 'up to 63 letters, digits or "-", starting with a letter',
    isValid: (text: string): boolean => isDns1035Label(text.toLowerCase()),
  },
];

/** What the API server demands of a field marked `x-kubernetes-embedded-resource`, whatever its kind. */
export function checkEmbedded(object: ValueMap, parent: Path, check: Check): void {
  for (const { field, expected, isValid } of TYPE_FIELDS) {
    const [value, path] = [object[field], [...parent, field]];
    if (value === undefined) {
      refuse(check, 'required', path, `${nameOf(parent)} is a whole resource, so it needs its own ${field}.`);
    } else if (checkType(value, { type: 'string' }, path, check) && !isValid(String(value))) {
      refuse(check, 'type-meta', path, `${field} must be ${expected}.`);
    }
  }
  checkMetadata(object.metadata, { dnsName: false, alone: false }, [...parent, 'metadata'], check);
  // The server rewrites an object's own record of managers, but checks an embedded one as it stands.
  listAt(object, ['metadata', 'managedFields']).forEach((entry, i) => {
    const text = (field: string): string => stringAt(entry, [field]) ?? '';
    const wellFormed =
      /^(Apply|Update)$/.test(text('operation')) &&
      /^(FieldsV1)?$/.test(text('fieldsType')) &&
      /^\P{C}{0,128}$/u.test(text('manager'));
    if (wellFormed) return;
    const path = [...parent, 'metadata', 'managedFields'];
    const message = 'This entry is malformed. Only the server writes managedFields, so remove them.';
    refuse(check, 'managed-fields', [...path, i], message, removal(path, 'Remove managedFields'));
  });
}
