import type { ProblemCode } from '@formwork/document';

const YAML_CODES = {
  syntax: 'The text is not YAML that kubectl can read.',
  'tab-indent': 'A line is indented with a tab.',
  'duplicate-key': 'A map has the same key twice.',
  'helm-template': 'The text is a Helm template, not yet YAML.',
  encoding: 'The file has an encoding or line ends that kubectl does not read.',
  'unsupported-value': 'A value or key has no form in JSON.',
  'too-large': 'The file or document is past the limit of size.',
  'too-many-documents': 'The file is past the limit of documents.',
  'too-deep': 'Maps and lists are nested past the limit.',
  'alias-expansion': 'Aliases expand past the limit.',
} as const satisfies Record<ProblemCode, string>;

const SCHEMA_CODES = {
  'unknown-field': 'The schema has no such field.',
  'pruned-null': 'A create drops this null, and server-side apply refuses it.',
  required: 'A required field is missing.',
  type: 'A value has the wrong type.',
  enum: 'A value is not one of those allowed.',
  pattern: 'A string does not match its pattern.',
  format: 'A string does not have its format.',
  minimum: 'A number is too small.',
  maximum: 'A number is too large.',
  'multiple-of': 'A number is not a multiple of its step.',
  'too-short': 'A string is too short.',
  'too-long': 'A string is too long.',
  'too-few': 'A list or map has too few entries.',
  'too-many': 'A list or map has too many entries.',
  'any-of': 'A value fits none of the alternatives.',
  'one-of': 'A value must fit exactly one of the alternatives.',
  not: 'A value has a form that the schema forbids.',
  'duplicate-item': 'A list repeats an item or its key.',
  conflict: 'A value does not go with that of another field.',
  'feature-gate': 'Only a cluster with a feature gate turned on takes the value.',
  'not-structural': "A CRD's schema has a form that the server does not take.",
  'invalid-default': "A default in a CRD's schema does not fit its field.",
  'invalid-rule': "A validation rule in a CRD's schema is malformed, or does not compile.",
  replicas: 'A replica count is out of range.',
  name: 'A name or namespace is not valid.',
  key: 'The key of a label or annotation is not valid.',
  'label-value': 'The value of a label is not valid.',
  finalizer: 'A finalizer is not valid.',
  'owner-reference': 'An owner reference is not valid.',
  'managed-fields': 'The managed fields are not valid.',
  'ignored-namespace': 'A cluster-scoped object names a namespace.',
  'type-meta': 'No cluster could have this apiVersion or kind.',
  'deprecated-version': 'The API version is deprecated.',
  'removed-version': 'The API version was removed from Kubernetes.',
  'version-not-served': 'The kind is not served at this version.',
} as const;

const CEL_CODES = {
  rule: 'A validation rule of the CRD refuses the value.',
  'transition-rule': 'A validation rule of the CRD refuses the change.',
  'rule-error': 'A validation rule of the CRD fails to run on the value.',
} as const;

const REFERENCE_CODES = {
  'missing-target': 'A named object is not in these files.',
  'near-miss': 'A named object is in these files under another spelling, kind or namespace.',
  'missing-key': 'A named Secret or ConfigMap lacks the key.',
  'duplicate-name': 'Two objects have one kind, namespace and name.',
  'duplicate-definition': 'Two files define one kind.',
  'unusable-crd': 'A CRD is malformed, so it adds no kind.',
} as const;

const REPOSITORY_CODES = {
  'missing-file': 'A kustomization names a file or folder that is not there.',
  'left-out': 'A manifest is not listed by the kustomization beside it.',
  'build-failed': 'kustomize or Helm refuses a target.',
  'not-built': 'A target was not built, so it was checked only in part.',
  variable: 'A value was not checked, as it depends on a variable.',
} as const;

const OTHER_CODES = {
  unchecked: 'A kind, rule or subtree was not checked.',
  more: 'The document has more findings than are listed.',
  withheld: 'A Secret value was not kept in the draft.',
  'pending-input': 'Text typed into the form cannot be written yet.',
  placeholder: 'A value of a template is still to be filled in.',
} as const;

/** Every code that the engine gives, with what it means. */
export const ENGINE_CODES = {
  ...YAML_CODES,
  ...SCHEMA_CODES,
  ...CEL_CODES,
  ...REFERENCE_CODES,
  ...REPOSITORY_CODES,
  ...OTHER_CODES,
} as const;

export type EngineCode = keyof typeof ENGINE_CODES;

/** The id of a pack's rule, or a code of the cluster's, such as `cert-manager/solver-one-type`. */
export type RuleId = `${string}/${string}`;

export type FindingCode = EngineCode | RuleId;
