import type { Field, Rule } from '../field.ts';
import { labelSelector } from '../labels.ts';
import { all, each, fields, forbidden, given, oneOf, optional, required, requiredOneOf } from '../rules.ts';
import { dnsName, pathSegment } from '../syntax.ts';

const rbacGroup = optional(oneOf('rbac.authorization.k8s.io'));

const policyRule = fields({ verbs: required(undefined, 'List some, such as get and list.') }, (rule) => {
  const urls = rule.at('nonResourceURLs');
  if (!urls.isFilled) {
    required(undefined, 'The core group is "".')(rule.at('apiGroups'));
    given(rule.at('resources'));
  } else if (['apiGroups', 'resources', 'resourceNames'].some((key) => rule.at(key).isFilled)) {
    urls.refuse('conflict', 'A rule covers either resources or nonResourceURLs. Make them two rules.');
  }
});

export const role: Rule = fields({
  rules: each(all(fields({ nonResourceURLs: optional(forbidden('Only a ClusterRole can cover URLs.')) }), policyRule)),
});

export const clusterRole: Rule = fields({
  rules: each(policyRule),
  aggregationRule: fields({ clusterRoleSelectors: required(each(labelSelector)) }),
});

function checkSubjectByKind(subject: Field): void {
  const kind = subject.at('kind').text;
  if (kind === 'User' || kind === 'Group') rbacGroup(subject.at('apiGroup'));
  if (kind !== 'ServiceAccount') return;
  optional(dnsName)(subject.at('name'));
  optional(forbidden('A ServiceAccount is in the core group.'))(subject.at('apiGroup'));
}

function binding(...roleKinds: readonly string[]): Rule {
  return fields({
    roleRef: required(fields({ apiGroup: rbacGroup, kind: requiredOneOf(...roleKinds), name: required(pathSegment) })),
    subjects: each(fields({ kind: requiredOneOf('ServiceAccount', 'User', 'Group'), name: given }, checkSubjectByKind)),
  });
}

export const roleBinding: Rule = binding('Role', 'ClusterRole');

export const clusterRoleBinding: Rule = all(binding('ClusterRole'), (object) => {
  const accounts = object
    .at('subjects')
    .items()
    .filter((subject) => subject.at('kind').text === 'ServiceAccount');
  accounts.forEach(fields({ namespace: required(undefined, 'Say which namespace the ServiceAccount is in.') }));
});
