import { isDns1123Subdomain } from '@formwork/schemas';
import type { Field, Rule } from '../field.ts';
import { labelSelector } from '../labels.ts';
import {
  all,
  atMostItems,
  between,
  each,
  exactlyOne,
  fields,
  given,
  oneOf,
  optional,
  refuseRepeats,
  required,
  requiredOneOf,
  text,
  uniqueBy,
} from '../rules.ts';
import { dnsName, isServicePath, pathSegment, portNumber, qualifiedName, serviceName } from '../syntax.ts';

const textsOf = (list: Field): string[] => list.items().map((item) => item.text);

const wildcardAlone: Rule = (list) => {
  const texts = textsOf(list);
  if (texts.length > 1 && texts.includes('*')) list.refuse('conflict', '"*" covers all the others. Keep it or them.');
};

const rule = fields({
  operations: required(all(wildcardAlone, each(requiredOneOf('CREATE', 'UPDATE', 'DELETE', 'CONNECT', '*')))),
  apiGroups: required(wildcardAlone, 'The core group is "".'),
  apiVersions: required(all(wildcardAlone, each(given))),
  resources: required(each(given)),
  scope: oneOf('Cluster', 'Namespaced', '*'),
});

const servicePath = text(
  'a path that starts with "/", whose parts are lower-case letters, digits, "-" or "."',
  isServicePath,
);

const clientConfig = fields(
  {
    url: text('an https:// address with no user, query or fragment', (url) =>
      /^https:\/\/[^/?#@]+(\/[^?#]*)?\??#?$/i.test(url),
    ),
    service: fields({ name: given, namespace: given, port: portNumber, path: optional(servicePath) }),
  },
  exactlyOne('url', 'service'),
);

const reviewVersions: Rule = all(each(serviceName), (versions) => {
  refuseRepeats(versions.items(), 'version');
  if (!textsOf(versions).some((version) => version === 'v1' || version === 'v1beta1'))
    versions.refuse('required', `${versions.name} must hold v1 or v1beta1.`);
});

const matchConditions = all(
  atMostItems(64),
  each(fields({ name: required(qualifiedName), expression: given })),
  uniqueBy('name', 'name'),
);

const webhook = fields({
  name: required(
    text(
      'a domain name of three parts or more, such as check.example.com',
      (name) => isDns1123Subdomain(name) && name.split('.').length > 2,
    ),
  ),
  admissionReviewVersions: required(reviewVersions, 'Most webhooks take v1.'),
  clientConfig: required(clientConfig),
  failurePolicy: oneOf('Fail', 'Ignore'),
  matchConditions,
  matchPolicy: oneOf('Equivalent', 'Exact'),
  namespaceSelector: labelSelector,
  objectSelector: labelSelector,
  reinvocationPolicy: oneOf('Never', 'IfNeeded'),
  rules: each(rule),
  sideEffects: requiredOneOf('None', 'NoneOnDryRun'),
  timeoutSeconds: between(1, 30),
});

/** Mutating or validating. */
export const webhookConfiguration: Rule = fields({ webhooks: all(each(webhook), uniqueBy('name', 'name')) });

const resourceMatch = fields({
  namespaceSelector: labelSelector,
  objectSelector: labelSelector,
  matchPolicy: oneOf('Equivalent', 'Exact'),
  resourceRules: each(rule),
  excludeResourceRules: each(rule),
});

/** Its expressions are not compiled. */
export const admissionPolicy: Rule = fields({
  spec: required(
    fields({
      failurePolicy: oneOf('Fail', 'Ignore'),
      matchConditions,
      matchConstraints: required(all(resourceMatch, fields({ resourceRules: given }))),
      validations: each(fields({ expression: given })),
    }),
  ),
});

const paramRef = fields(
  { name: optional(pathSegment), parameterNotFoundAction: requiredOneOf('Allow', 'Deny'), selector: labelSelector },
  (reference) => {
    const [name, selector] = [reference.at('name'), reference.at('selector')];
    if (name.isFilled && selector.isSet) selector.refuse('conflict', 'selector and name exclude each other. Keep one.');
    if (!name.isFilled && !selector.isSet) reference.refuse('required', 'paramRef needs name or selector.');
  },
);

export const admissionPolicyBinding: Rule = fields({
  spec: required(
    fields({
      policyName: required(dnsName),
      matchResources: resourceMatch,
      paramRef,
      validationActions: required(
        all(each(requiredOneOf('Deny', 'Warn', 'Audit')), (actions) => {
          refuseRepeats(actions.items(), 'action');
          if (['Deny', 'Warn'].every((action) => textsOf(actions).includes(action)))
            actions.refuse('conflict', 'Deny and Warn exclude each other. Keep one.');
        }),
      ),
    }),
  ),
});
