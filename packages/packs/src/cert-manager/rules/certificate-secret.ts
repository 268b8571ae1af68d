import { mapAt, stringAt, type Value } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { isDns1123Subdomain, isLabelValue, isQualifiedName } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { removal } from '../../kit/quick-fixes.ts';
import { numberAt, walkStrings } from '../../kit/walk.ts';
import { CERTIFICATE } from '../kinds.ts';

const { error, warning } = rulesFor('cert-manager', [CERTIFICATE]);

const SIGNATURES = new Map([
  ['RSA', ['SHA256WithRSA', 'SHA384WithRSA', 'SHA512WithRSA']],
  ['ECDSA', ['ECDSAWithSHA256', 'ECDSAWithSHA384', 'ECDSAWithSHA512']],
  ['Ed25519', ['PureEd25519']],
]);

const KEY_SYNTAX =
  'A key is up to 63 letters, digits, dashes, dots and underscores, after an optional domain and slash.';
const ANNOTATION_BYTES = 256 * 1024;

function algorithmOf(certificate: Value): string {
  return stringAt(certificate, ['spec', 'privateKey', 'algorithm']) || 'RSA';
}

export const certificateSecretRules: readonly ObjectRule[] = [
  error('cert-secret-name', '`secretName` is a DNS subdomain.', 'spec.secretName', ({ path, value }, report) => {
    if (typeof value === 'string' && value && !isDns1123Subdomain(value)) {
      report(
        path,
        "A Secret's name has up to 253 lower-case letters, digits, dashes and dots, with a letter or digit at each end.",
      );
    }
  }),

  error(
    'cert-key-size',
    'A key has 2048 to 8192 bits for RSA, and 256, 384 or 521 for ECDSA.',
    'spec.privateKey.size',
    ({ path, value }, report, { resource }) => {
      const size = numberAt(value, []) ?? 0;
      const algorithm = algorithmOf(resource.object);
      if (size <= 0) return;
      if (algorithm === 'RSA' && (size < 2048 || size > 8192)) {
        report(path, 'An RSA key has 2048 to 8192 bits. For a smaller key, set the algorithm to ECDSA.');
      }
      if (algorithm === 'ECDSA' && ![256, 384, 521].includes(size))
        report(path, 'An ECDSA key has 256, 384 or 521 bits.');
    },
  ),

  warning(
    'cert-size-ignored',
    'An Ed25519 key takes no `size`.',
    'spec.privateKey.size',
    ({ path, value }, report, { resource }) => {
      if (value !== 0 && algorithmOf(resource.object) === 'Ed25519') {
        report(path, 'Ed25519 keys have one size, so this is ignored. Remove it.', removal(path));
      }
    },
  ),

  error(
    'cert-signature',
    "`signatureAlgorithm` fits the key's algorithm.",
    'spec.signatureAlgorithm',
    ({ path, value }, report, { resource }) => {
      const algorithm = algorithmOf(resource.object);
      const allowed = SIGNATURES.get(algorithm);
      if (typeof value === 'string' && value && allowed && !allowed.includes(value)) {
        report(
          path,
          `An ${algorithm} key signs with ${allowed.join(' or ')}. Pick that, or change the key's algorithm.`,
        );
      }
    },
  ),

  error(
    'cert-secret-template',
    "`secretTemplate` has valid labels and annotations, and none of cert-manager's own.",
    'spec.secretTemplate',
    (template, report) => {
      for (const { path, value } of walkStrings(template.value, 'labels.*', template.path)) {
        if (!isQualifiedName(String(path.at(-1)))) report(path, KEY_SYNTAX);
        if (!isLabelValue(value)) {
          report(
            path,
            "A label's value is up to 63 letters, digits, dashes, dots and underscores, with a letter or digit at each end.",
          );
        }
      }
      const annotations = [...template.path, 'annotations'];
      let size = 0;
      for (const [key, value] of Object.entries(mapAt(template.value, ['annotations']))) {
        const path = [...annotations, key];
        size += new TextEncoder().encode(key + (typeof value === 'string' ? value : '')).length;
        if (!isQualifiedName(key.toLowerCase())) report(path, KEY_SYNTAX);
        else if (key.startsWith('cert-manager.io/') && key !== 'cert-manager.io/allow-direct-injection') {
          report(
            path,
            'cert-manager writes the annotations under cert-manager.io/ itself. Remove this one.',
            removal(path),
          );
        }
      }
      if (size > ANNOTATION_BYTES) report(annotations, 'Annotations may total 256 KiB at most.');
    },
  ),

  error('cert-output-unique', 'No extra output format repeats.', 'spec.additionalOutputFormats', (formats, report) => {
    const seen = new Set<string>();
    for (const { path, value } of walkStrings(formats.value, '*.type', formats.path)) {
      if (seen.has(value))
        report(path, 'This format is already listed. Remove the repeat.', removal(path.slice(0, -1)));
      seen.add(value);
    }
  }),

  error(
    'cert-keystore-password',
    "A keystore's `password` is not empty.",
    'spec.keystores.*.password',
    ({ path, value }, report) => {
      if (value === '') report(path, 'The password cannot be empty. Enter one, or read it from a Secret.');
    },
  ),

  warning(
    'cert-pkcs12-rc2',
    'The LegacyRC2 profile is deprecated.',
    'spec.keystores.pkcs12.profile',
    ({ path, value }, report) => {
      if (value === 'LegacyRC2') report(path, 'LegacyRC2 is deprecated. Use Modern2023, or LegacyDES for old readers.');
    },
  ),
];
