import { isList, isMap, type Path, stringAt, type Value } from '@formwork/document';
import type { ObjectRule, Schema } from '@formwork/schemas';
import { checkDurations } from '../../kit/check-duration.ts';
import { rulesFor } from '../../kit/define-rule.ts';
import { change } from '../../kit/quick-fixes.ts';
import { walkStrings } from '../../kit/walk.ts';
import { isBlankReference } from '../blank-references.ts';
import { CERTIFICATE, GROUP, ISSUERS, REQUEST } from '../kinds.ts';

const everyKind = rulesFor('cert-manager', [...ISSUERS, CERTIFICATE, REQUEST]);

function* blankRequired(schema: Schema | undefined, value: Value, path: Path): Generator<Path> {
  if (!schema || isBlankReference(path, value)) return;
  if (isList(value)) {
    for (const [index, item] of value.entries()) yield* blankRequired(schema.items, item, [...path, index]);
  }
  if (!isMap(value)) return;
  for (const [name, child] of Object.entries(value)) {
    const property = schema.properties?.[name];
    if (!property) continue;
    // Where the schema has a minimum length, the API server has already said so.
    if (child === '' && schema.required?.includes(name) && !property.minLength) yield [...path, name];
    else if (typeof child === 'object') yield* blankRequired(property, child, [...path, name]);
  }
}

function mayBeBlank(path: Path): boolean {
  return (
    (path.at(-2) === 'appRole' && path.at(-1) === 'path') || (path.at(-3) === 'sysctls' && path.at(-1) === 'value')
  );
}

export const sharedRules: readonly ObjectRule[] = [
  everyKind.error(
    'not-blank',
    "Required strings, and a CA's OCSP and issuing URLs, are not empty.",
    'spec',
    ({ path, value }, report, { schema }) => {
      for (const blank of blankRequired(schema.properties?.spec, value, path)) {
        if (!mayBeBlank(blank)) report(blank, `${blank.at(-1)} cannot be empty. Fill it in.`);
      }
      for (const pattern of ['ca.ocspServers.*', 'ca.issuingCertificateURLs.*']) {
        for (const url of walkStrings(value, pattern, path)) {
          if (url.value === '') report(url.path, 'Enter a URL here, or remove the item.');
        }
      }
    },
  ),

  rulesFor('cert-manager', [...ISSUERS, CERTIFICATE]).error(
    'secret-key-required',
    'A Secret reference that has no default key names its `key`.',
    [
      'spec.acme.solvers.*.dns01.*.*',
      'spec.acme.externalAccountBinding.keySecretRef',
      'spec.vault.auth.appRole.secretRef',
      'spec.keystores.*.passwordSecretRef',
    ],
    ({ path, value }, report) => {
      if (!/secretRef$/i.test(String(path.at(-1))) || !isMap(value) || isBlankReference(path, value)) return;
      if (!value.key) report([...path, 'key'], 'Say which key of the Secret to read. This reference has no default.');
    },
  ),

  everyKind.error(
    'duration-syntax',
    'Durations use `h`, `m`, `s` and smaller units, never days.',
    '',
    (_, __, context) => {
      for (const field of ['duration', 'renewBefore', 'acme.solvers.*.waitInsteadOfSelfCheck']) {
        checkDurations(context, `spec.${field}`);
      }
    },
  ),

  rulesFor('cert-manager', [CERTIFICATE, REQUEST]).error(
    'issuer-ref-kind',
    '`issuerRef.kind` is Issuer or ClusterIssuer, unless `group` names an external issuer.',
    'spec.issuerRef',
    ({ path, value }, report) => {
      const kind = stringAt(value, ['kind']);
      if (!kind || (stringAt(value, ['group']) || GROUP) !== GROUP) return;
      const meant = ISSUERS.find((issuer) => issuer.kind.toLowerCase() === kind.toLowerCase())?.kind;
      if (meant === kind) return;
      const at = [...path, 'kind'];
      if (meant) report(at, `Kinds are case-sensitive. Write ${meant}.`, change(at, meant));
      else report(at, 'Use Issuer or ClusterIssuer. For an external issuer, set its group too.');
    },
  ),
];
