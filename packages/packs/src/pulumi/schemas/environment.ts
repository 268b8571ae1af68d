import type { Schema } from '@formwork/schemas';
import { ATOMIC_MAP, boolean, object, required, string } from '../../kit/build-schema.ts';
import { quantity } from '../../kit/pod-settings.ts';

function target(kind: string): Record<string, Schema> {
  return {
    name: string(`Which ${kind} to read.`, { default: '' }),
    optional: boolean('Start the pod even if it is missing.'),
  };
}

/** Kubernetes' own reference to one key of a Secret or ConfigMap. */
export function keySelector(description: string, kind = 'Secret'): Schema {
  return object(description, { ...target(kind), key: required(string('Which entry holds the value.')) }, ATOMIC_MAP);
}

export const envVar: Schema = object('', {
  name: required(string("The variable's name.")),
  value: string('Its value. $(OTHER) inserts a variable listed before it.'),
  valueFrom: object('Takes the value from elsewhere.', {
    secretKeyRef: keySelector('One entry of a Secret.'),
    configMapKeyRef: keySelector('One entry of a ConfigMap.', 'ConfigMap'),
    fieldRef: object(
      'A fact about the pod itself.',
      {
        fieldPath: required(string('Such as metadata.namespace or status.podIP.')),
        apiVersion: string('The version that the path is written for; v1 if left out.'),
      },
      ATOMIC_MAP,
    ),
    resourceFieldRef: object(
      "One of a container's requests or limits.",
      {
        resource: required(string('Such as limits.memory or requests.cpu.')),
        containerName: string('Another container than this one.'),
        divisor: { ...quantity, description: 'The unit to give the amount in, such as 1Mi.' },
      },
      ATOMIC_MAP,
    ),
    fileKeyRef: object(
      'A line of an env file that an init container wrote.',
      {
        volumeName: required(string('The volume that holds the file.')),
        path: required(string('Where the file is in that volume.')),
        key: required(string('Which variable of the file to take.')),
        optional: boolean('Start the pod even if it is missing.', { default: false }),
      },
      ATOMIC_MAP,
    ),
  }),
});

export const envFromSource: Schema = object('', {
  secretRef: object('Makes a variable of every entry of a Secret.', target('Secret'), ATOMIC_MAP),
  configMapRef: object('Makes a variable of every entry of a ConfigMap.', target('ConfigMap'), ATOMIC_MAP),
  prefix: string('Put before each name.'),
});
