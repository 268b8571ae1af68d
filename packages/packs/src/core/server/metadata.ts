import { nameOnCreate } from '@formwork/schemas/server-checks';
import type { Rule } from './field.ts';
import { all, each, fields, oneOf, optional, text } from './rules.ts';
import { dnsLabel, qualifiedName } from './syntax.ts';

const finalizers = each(
  text('a name under a domain, such as example.com/clean-up', (name) =>
    /\/|^(kubernetes|orphan|foregroundDeletion)$/.test(name),
  ),
);

/** What most of the server's own kinds demand of `metadata`, beyond what every kind does. */
export function named(name: Rule): Rule {
  return all(fields({ metadata: fields({ finalizers }) }), onlyNamed(name));
}

/** For the kinds that take any finalizer. */
export function onlyNamed(name: Rule): Rule {
  return fields({
    metadata: fields({ name: optional(name) }, (metadata) => {
      const prefix = metadata.at('generateName');
      if (!prefix.isFilled) return;
      // The server lets a prefix end in a dash by swapping its last two characters for a letter.
      name(prefix.as(prefix.text.replace(/.-$/s, 'a')));
      if (!metadata.at('name').isFilled) name(prefix.as(nameOnCreate(metadata.value) ?? ''));
    }),
  });
}

const securityLevel = oneOf('privileged', 'baseline', 'restricted');
const securityVersion = text('"latest" or a release, such as v1.34', (version) =>
  /^(latest|v1\.(0|[1-9]\d*))$/.test(version),
);

/** The labels that Pod Security admission reads. */
const securityLabels: Rule = (labels) => {
  for (const mode of ['enforce', 'audit', 'warn']) {
    securityLevel(labels.entry(`pod-security.kubernetes.io/${mode}`));
    securityVersion(labels.entry(`pod-security.kubernetes.io/${mode}-version`));
  }
};

export const namespace: Rule = all(
  named(dnsLabel),
  fields({
    metadata: fields({ labels: securityLabels }),
    spec: fields({ finalizers: all(each(qualifiedName), finalizers) }),
  }),
);
