import { isDns1123Subdomain } from '@formwork/schemas';
import type { Rule } from '../field.ts';
import { labels } from '../labels.ts';
import { tolerations } from '../pod/scheduling.ts';
import { containerResourceNames, notNegativeQuantity } from '../quantities.ts';
import { all, between, fields, given, oneOf, required, text } from '../rules.ts';
import { dnsLabel, dnsName } from '../syntax.ts';

const controller = text('a path after a domain, such as example.com/ingress', (name) => {
  const [, domain = ''] = /^([^/]+)\/./.exec(name) ?? [];
  return name.length <= 250 && isDns1123Subdomain(domain);
});

export const ingressClass: Rule = fields({
  spec: required(
    fields({
      controller: required(controller),
      parameters: fields({ apiGroup: dnsName, kind: given, name: given, scope: oneOf('Cluster', 'Namespace') }),
    }),
  ),
});

export const runtimeClass: Rule = fields({
  handler: required(dnsLabel),
  overhead: fields({
    podFixed: all(containerResourceNames, (amounts) => amounts.entries().forEach(notNegativeQuantity)),
  }),
  scheduling: fields({ nodeSelector: labels, tolerations }),
});

const MOST_PRIORITY = 1_000_000_000;

/** Higher values are for the two classes that every cluster has. */
export const priorityClass: Rule = fields({ preemptionPolicy: oneOf('PreemptLowerPriority', 'Never') }, (object) => {
  const name = object.at('metadata', 'name');
  if (!name.text.startsWith('system-')) between(-(2 ** 31), MOST_PRIORITY)(object.at('value'));
  else if (!/^system-(node|cluster)-critical$/.test(name.text))
    name.refuse('format', 'Names that start with "system-" are reserved. Choose another.');
});
