const text = { type: 'string' };
const list = (items: object) => ({ type: 'array', items });
const map = (values: object) => ({ type: 'object', additionalProperties: values });
const object = (properties: object, more = {}) => ({ type: 'object', properties, ...more });

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
const quantity = { 'x-kubernetes-int-or-string': true, pattern: '^[0-9.]+([KMGTPE]i|[mkMGTPE])?$' };
const tests = list(object({ key: text, operator: text, values: list(text) }, { required: ['key', 'operator'] }));
const selector = object({ matchExpressions: tests, matchLabels: map(text) });
const keyRef = object({ key: text, name: text, optional: { type: 'boolean' } }, { required: ['key'] });
const nodeTerm = object({ matchExpressions: tests, matchFields: tests });
const podTerm = object(
  { labelSelector: selector, namespaces: list(text), topologyKey: text },
  { required: ['topologyKey'] },
);
const weighted = (name: string, term: object) => list(object({ [name]: term, weight: { type: 'integer' } }));
const podRules = object({ [REQUIRED]: list(podTerm), [PREFERRED]: weighted('podAffinityTerm', podTerm) });

/** The schema of a `spec` that no pack knows, with every shape that the form recognises. */
export const everyShape = object({
  affinity: object({
    nodeAffinity: object({
      [REQUIRED]: object({ nodeSelectorTerms: list(nodeTerm) }),
      [PREFERRED]: weighted('preference', nodeTerm),
    }),
    podAffinity: podRules,
    podAntiAffinity: podRules,
  }),
  caBundle: { type: 'string', format: 'byte' },
  env: list(
    object({
      name: text,
      value: text,
      valueFrom: object({ configMapKeyRef: keyRef, fieldRef: object({ fieldPath: text }), secretKeyRef: keyRef }),
    }),
  ),
  hosts: list(text),
  notes: { ...text, description: 'Shown as <img src=x onerror=alert(1)> text.' },
  passwordSecretRef: keyRef,
  resources: object({ limits: map(quantity), requests: map(quantity) }),
  selector,
  stages: list(object({ name: text, retries: { type: 'integer' } })),
  storageSize: quantity,
  tags: map(text),
  template: { type: 'object', 'x-kubernetes-embedded-resource': true, 'x-kubernetes-preserve-unknown-fields': true },
  timeout: { type: 'string', format: 'duration' },
  tolerations: list(
    object({ effect: text, key: text, operator: text, tolerationSeconds: { type: 'integer' }, value: text }),
  ),
});
