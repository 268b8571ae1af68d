// What the API server takes of an XRD, though nobody could then use its kind.
import { mapAt, type Value, valueAt } from '@formwork/document';
import { closest, EMBEDDED, type ObjectRule, PRESERVE } from '@formwork/schemas';
import { quote } from '@formwork/schemas/validation';
import { rulesFor } from '../../kit/define-rule.ts';
import { change } from '../../kit/quick-fixes.ts';
import { type Found, walk, walkStrings } from '../../kit/walk.ts';
import { compositeCrds } from '../defines/composite.ts';
import { XRD } from '../kinds.ts';

const OPENERS = ['additionalProperties', PRESERVE, EMBEDDED];

function schemasOf(crd: Value | undefined): Found[] {
  const schemas = walk(crd, 'spec.versions.*.schema.openAPIV3Schema');
  for (const { path, value } of schemas) {
    for (const step of ['properties.*', 'items', 'additionalProperties']) schemas.push(...walk(value, step, path));
  }
  return schemas;
}

const { warning } = rulesFor('crossplane', [XRD]);

export const unusableApiRules: readonly ObjectRule[] = [
  warning('xrd-served', 'The referenceable version is served.', 'spec.versions.*', ({ path, value }, report) => {
    if (valueAt(value, ['referenceable']) !== true || valueAt(value, ['served']) !== false) return;
    report([...path, 'served'], 'Crossplane reads composites at the referenceable version, so serve it.');
  }),
  warning('xrd-required', 'Each name in `required` is a field of its object.', '', (xrd, report) => {
    for (const { path, value } of schemasOf(compositeCrds(mapAt(xrd.value, []))[0])) {
      if (valueAt(value, ['type']) !== 'object' || OPENERS.some((keyword) => valueAt(value, [keyword]))) continue;
      const fields = Object.keys(mapAt(value, ['properties']));
      for (const name of walkStrings(value, 'required.*', path).filter((each) => !fields.includes(each.value))) {
        const meant = closest(name.value, fields);
        const advice = meant ? `Did you mean ${meant}?` : 'Add the field, or take it off this list.';
        const message = `${quote(name.value)} is required but is no field here, so nobody can set it. ${advice}`;
        report(name.path, message, meant ? change(name.path, meant) : undefined);
      }
    }
  }),
];
