import { isDns1123Subdomain } from '@formwork/schemas';
import type { Rule } from '../field.ts';
import { labels } from '../labels.ts';
import { hugePagesNotAlone, resourceList } from '../pod/resources.ts';
import { tolerations } from '../pod/scheduling.ts';
import { between, fields, oneOf, onlyWith, required, text } from '../rules.ts';
import { dnsLabel, dnsName, pathSegment } from '../syntax.ts';

const controller = text('a path after a domain, such as example.com/ingress', (name) => {
  const [, domain = ''] = /^([^/]+)\/[\w/.~%!$&'()*+,;=:-]+$/.exec(name) ?? [];
  return name.length <= 250 && isDns1123Subdomain(domain);
});

const parameters = fields(
  { apiGroup: dnsName, kind: required(pathSegment), name: required(pathSegment), scope: oneOf('Cluster', 'Namespace') },
  (reference) => {
    const scope = reference.at('scope').or('Cluster');
    (scope.text === 'Namespace' ? required(dnsLabel) : onlyWith(scope, 'Namespace'))(reference.at('namespace'));
  },
);

export const ingressClass: Rule = fields({
  spec: required(
    fields({
      controller: required(controller),
      parameters,
    }),
  ),
});

export const runtimeClass: Rule = fields({
  handler: required(dnsLabel),
  overhead: fields({ podFixed: resourceList }, (overhead) => hugePagesNotAlone(overhead, ['podFixed'])),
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
