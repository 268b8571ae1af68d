import type { KindDefinition, Schema } from '@formwork/schemas';
import {
  ATOMIC_MAP,
  atomicList,
  atomicStrings,
  boolean,
  bytes,
  keyedList,
  mapOf,
  object,
  required,
  resource,
  string,
  stringMap,
} from '../kit/build-schema.ts';
import { conditions } from '../kit/conditions.ts';
import { crdSpecFields } from '../kit/crd-spec.ts';
import { CRD } from '../kit/hints.ts';

const immutable = boolean('Locks the contents for good: to change them, delete the object and create it again.');

const secret = resource('Holds passwords, tokens and keys for other objects to read.', {
  type: string('What the Secret is for, which decides the keys that it must hold. Opaque, the default, takes any.'),
  stringData: stringMap('Entries as plain text. The cluster moves them into data, over any entry of the same key.'),
  data: mapOf('Entries in base64, which can hold any bytes. This is an encoding, not encryption.', bytes('')),
  immutable,
});

const configMap = resource('Holds settings and small files that are not confidential.', {
  data: stringMap('Entries as text. A pod can read each as a variable or a file.'),
  binaryData: mapOf('Entries in base64, for files that are not text. A key may not also be in data.', bytes('')),
  immutable,
});

const namespace = resource('Groups objects under one name, for access rules and quotas.', {
  spec: object('Rarely needed: a name is enough.', {
    finalizers: atomicStrings('Clean-up that must finish before the namespace goes away.'),
  }),
  status: object('What the cluster reports.', {
    phase: string('Active, or Terminating while it is being deleted.'),
    conditions: conditions(['type', 'status']),
  }),
});

const secretLink = object(
  '',
  {
    name: string('Which Secret.'),
    namespace: string("The Secret's namespace."),
    apiVersion: string("The Secret's API version."),
    kind: string('Always Secret.'),
    uid: string('Pins one object of that name.'),
    resourceVersion: string('Pins one revision of it.'),
    fieldPath: string('A part of it.'),
  },
  ATOMIC_MAP,
);

const serviceAccount = resource('An identity for pods, to which roles can be bound.', {
  automountServiceAccountToken: boolean('Turn off to give its pods no API token unless they ask for one.'),
  imagePullSecrets: atomicList(
    'Registry logins that its pods use to pull images.',
    object('', { name: string('Which Secret to use.') }, ATOMIC_MAP),
  ),
  secrets: keyedList('A legacy list of the Secrets that its pods may mount.', ['name'], secretLink),
});

const customResourceDefinition = resource('Adds a kind of your own to the cluster.', {
  spec: required(object('The new kind.', crdSpecFields, { required: ['group', 'names', 'scope', 'versions'] })),
  status: object('What the cluster reports.', {
    // Generated CRDs often carry blank names here, which the server ignores.
    acceptedNames: object('The names in use.', crdSpecFields.names.properties ?? {}),
    conditions: conditions(['type', 'status']),
    storedVersions: atomicStrings('Every version in which objects may still be kept.'),
  }),
});

const clusterRoleBinding = resource("Grants a ClusterRole's rights in every namespace.", {
  roleRef: required(
    object(
      'The role to grant. It cannot be changed later.',
      {
        kind: required(string('Always ClusterRole.')),
        name: required(string('Which ClusterRole.')),
        apiGroup: string('Always rbac.authorization.k8s.io.'),
      },
      ATOMIC_MAP,
    ),
  ),
  subjects: atomicList(
    'Who gets the rights.',
    object(
      '',
      {
        kind: required(string('ServiceAccount, User or Group.')),
        name: required(string('Which one.')),
        namespace: string("A ServiceAccount's namespace."),
        apiGroup: string('Leave it out: it follows from the kind.'),
      },
      ATOMIC_MAP,
    ),
  ),
});

function native(kind: string, plural: string, namespaced: boolean, schema: Schema, group = ''): KindDefinition {
  return {
    group,
    version: 'v1',
    kind,
    plural,
    namespaced,
    schema,
    about: schema.description,
    statusSubresource: schema.properties?.status !== undefined,
    native: true,
    source: 'built-in',
    origin: 'core',
  };
}

export const definitions: readonly KindDefinition[] = [
  native('Secret', 'secrets', true, secret),
  native('ConfigMap', 'configmaps', true, configMap),
  native('Namespace', 'namespaces', false, namespace),
  native('ServiceAccount', 'serviceaccounts', true, serviceAccount),
  native('ClusterRoleBinding', 'clusterrolebindings', false, clusterRoleBinding, 'rbac.authorization.k8s.io'),
  native(CRD.kind, 'customresourcedefinitions', false, customResourceDefinition, CRD.group),
];
