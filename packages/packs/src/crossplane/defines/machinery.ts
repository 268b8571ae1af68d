import { stringAt, type ValueMap } from '@formwork/document';
import type { Schema } from '@formwork/schemas';
import { atomicList, dateTime, enumOf, object, required, string, stringMap, strings } from '../../kit/build-schema.ts';
import { crossplaneConditions } from '../schemas/shared.ts';

type Fields = Readonly<Record<string, Schema>>;

/** The fields that Crossplane adds to a kind that an XRD defines. */
export interface Machinery {
  readonly spec: Fields;
  readonly status: Fields;
}

function reference(description: string, mandatory: readonly string[], optional: readonly string[] = []): Schema {
  const fields = [...mandatory, ...optional].map((field) => [field, string('')]);
  return object(description, Object.fromEntries(fields), { required: mandatory });
}

function selector(description: string): Schema {
  return object(description, { matchLabels: required(stringMap('Labels that it must have.')) });
}

function defaultFrom(xrd: ValueMap, field: string, otherwise: string): Schema {
  return { default: stringAt(xrd, ['spec', field]) ?? otherwise };
}

function compositionFields(updateDefault?: Schema): Fields {
  return {
    compositionRef: reference('The Composition to use, by name.', ['name']),
    compositionSelector: selector('The Composition to use, by labels.'),
    compositionRevisionRef: reference('The revision of it to stay on.', ['name']),
    compositionRevisionSelector: selector('The revisions of it to follow.'),
    compositionUpdatePolicy: enumOf('Whether to follow changes to it.', ['Automatic', 'Manual'], updateDefault),
  };
}

const status: Fields = { conditions: crossplaneConditions };

const legacyStatus: Fields = {
  ...status,
  connectionDetails: object('The state of the connection Secret.', {
    lastPublishedTime: dateTime('When it was written.'),
  }),
  claimConditionTypes: strings('The conditions that are copied to the claim.', { 'x-kubernetes-list-type': 'set' }),
};

const CONNECTION_SECRET = 'The Secret to write connection details to.';

export function compositeMachinery(xrd: ValueMap, scope: string): Machinery {
  const composed = reference('', ['apiVersion', 'kind'], scope === 'Namespaced' ? ['name'] : ['name', 'namespace']);
  const fields = {
    ...compositionFields(defaultFrom(xrd, 'defaultCompositionUpdatePolicy', 'Automatic')),
    resourceRefs: atomicList('The resources that it is made of. Crossplane fills this in.', composed),
  };
  if (scope !== 'LegacyCluster') return { spec: { crossplane: object('Which Composition runs.', fields) }, status };
  return {
    spec: {
      ...fields,
      claimRef: reference('Its claim. Crossplane fills this in.', ['apiVersion', 'kind', 'namespace', 'name']),
      writeConnectionSecretToRef: reference(CONNECTION_SECRET, ['name', 'namespace']),
    },
    status: legacyStatus,
  };
}

export function claimMachinery(xrd: ValueMap): Machinery {
  return {
    spec: {
      ...compositionFields(),
      compositeDeletePolicy: enumOf(
        'Foreground keeps the claim until all that it made is gone.',
        ['Background', 'Foreground'],
        defaultFrom(xrd, 'defaultCompositeDeletePolicy', 'Background'),
      ),
      resourceRef: reference('Its composite. Crossplane fills this in.', ['apiVersion', 'kind', 'name']),
      writeConnectionSecretToRef: reference(CONNECTION_SECRET, ['name']),
    },
    status: legacyStatus,
  };
}
