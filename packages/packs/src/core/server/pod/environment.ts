import { isQualifiedName } from '@formwork/schemas';
import type { Field, Rule } from '../field.ts';
import { millisOf } from '../quantities.ts';
import { atLeastOne, atMostOne, each, exactlyOne, fields, oneOf, optional, required, text } from '../rules.ts';
import { DATA_KEY, dnsName, dnsPrefix, isDataKey, QUALIFIED_NAME } from '../syntax.ts';

/** A reference to one of these fields of the pod, or to one label or annotation. */
export function podField(...paths: readonly string[]): Rule {
  const fieldPath: Rule = (field) => {
    const [, map, key] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(field.text) ?? [];
    if (key === undefined) {
      // An old name for spec.nodeName.
      if (field.text === 'spec.host' && paths.includes('spec.nodeName')) return;
      oneOf(...paths, "metadata.labels['KEY']", "metadata.annotations['KEY']")(field);
    } else if (!isQualifiedName(map === 'labels' ? key : key.toLowerCase())) {
      field.refuse('format', `The key in ${field.name} must be ${QUALIFIED_NAME}.`);
    }
  };
  return fields({ apiVersion: optional(oneOf('v1')), fieldPath: required(fieldPath) });
}

const exposedResource = oneOf(
  ...['limits', 'requests'].flatMap((side) => ['cpu', 'memory', 'ephemeral-storage'].map((name) => `${side}.${name}`)),
);

function checkDivisor(divisor: Field): void {
  const millis = millisOf(divisor);
  if (!millis) return;
  const base = divisor.text.endsWith('i') ? 1024 : 1000;
  if (divisor.sibling('resource').text.endsWith('.cpu')) {
    if (millis !== 1 && millis !== 1000) divisor.refuse('enum', 'The divisor of cpu must be 1 or 1m.');
  } else if (![0, 1, 2, 3, 4, 5, 6].some((power) => millis === 1000 * base ** power)) {
    divisor.refuse('enum', 'The divisor must be 1 or one whole unit, such as 1k, 1M, 1Ki or 1Mi.');
  }
}

export const resourceField: Rule = fields({
  resource: required((name) => /^(limits|requests)\.hugepages-/.test(name.text) || exposedResource(name)),
  divisor: checkDivisor,
});

const variableName = text('printable ASCII without "="', (name) => /^[ -<>-~]+$/.test(name));
const keyReference = fields({ name: required(dnsName), key: required(text(DATA_KEY, isDataKey)) });
const SOURCES = ['fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef'];

const valueFrom = fields(
  {
    fieldRef: podField(
      ...['metadata.name', 'metadata.namespace', 'metadata.uid', 'spec.nodeName', 'spec.serviceAccountName'],
      ...['status.hostIP', 'status.hostIPs', 'status.podIP', 'status.podIPs'],
    ),
    resourceFieldRef: resourceField,
    configMapKeyRef: keyReference,
    secretKeyRef: keyReference,
  },
  atMostOne(...SOURCES),
  (source) => {
    const file = source.at('fileKeyRef');
    if (file.isSet) file.needsGate('EnvFiles');
    else atLeastOne(...SOURCES)(source);
    if (source.sibling('value').isFilled)
      source.refuse('conflict', 'valueFrom and value exclude each other. Keep one.');
  },
);

export const env: Rule = each(fields({ name: required(variableName), valueFrom }));

const wholeObject = fields({ name: required(dnsPrefix) });

export const envFrom: Rule = each(
  fields(
    { prefix: optional(variableName), configMapRef: wholeObject, secretRef: wholeObject },
    exactlyOne('configMapRef', 'secretRef'),
  ),
);
