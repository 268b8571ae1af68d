import type { Field } from '@formwork/schemas/fields';
import type { ValuesSite } from '../values-site.ts';
import { describeValues, type Held, type OpenFile } from './describe-values.ts';

function withChild(parent: Field, name: string, child: Field): Field {
  const { schema, hint, choices, secret } = parent;
  return {
    schema: { ...schema, properties: { ...schema.properties, [name]: child.schema } },
    hint,
    choices,
    secret,
    child: (segment) => (segment === name ? child : parent.child(segment)),
  };
}

/** A HelmRelease's fields, with the chart's in place of its open `values`. Without its CRD, its own text gives the rest. */
export function describeRelease(held: Held, site: ValuesSite, open: OpenFile, ofKind: Field): Field {
  const described = describeValues(held, site, open);
  const values = { ...described, hint: { ...described.hint, help: "Laid over the chart's own values." } };
  const known = ofKind.schema.properties?.spec && ofKind.child('spec');
  const spec = known ?? describeValues(held, { path: ['spec'] }, open);
  return withChild(ofKind, 'spec', {
    ...withChild(spec, 'values', values),
    hint: { ...spec.hint, common: [...new Set([...(spec.hint.common ?? ['chart', 'interval']), 'values'])] },
  });
}
