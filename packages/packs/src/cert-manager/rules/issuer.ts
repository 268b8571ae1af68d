import { isMap, type Path, type Value, valueAt } from '@formwork/document';
import type { ObjectRule, RuleContext } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { removal } from '../../kit/quick-fixes.ts';
import { isSet, setFields } from '../../kit/walk.ts';
import { ISSUERS } from '../kinds.ts';
import { loadDecoders } from '../x509/load-decoders.ts';

const { error, warning } = rulesFor('cert-manager', ISSUERS);

/** Reports `needed` where it is unset and `field` is set. */
export function needs(
  { path, value }: { readonly path: Path; readonly value: Value },
  report: RuleContext['report'],
  field: string,
  needed: string,
): void {
  if (isSet(valueAt(value, [field])) && !isSet(valueAt(value, [needed]))) {
    report([...path, needed], `${field} needs ${needed}. Add it, or remove ${field}.`);
  }
}

export const issuerRules: readonly ObjectRule[] = [
  error(
    'ca-bundle-pem',
    'An ACME or Vault `caBundle` holds at least one PEM certificate.',
    ['spec.acme.caBundle', 'spec.vault.caBundle'],
    async ({ path, value }, report) => {
      if (typeof value === 'string' && value && (await loadDecoders()).decodeBundle(value).next().done) {
        report(path, 'This holds no certificate. Give the base64 of a PEM file, BEGIN and END lines included.');
      }
    },
  ),

  error(
    'acme-bundle-or-skip',
    '`caBundle` does not accompany `skipTLSVerify: true`.',
    'spec.acme',
    ({ path, value }, report) => {
      if (isSet(valueAt(value, ['caBundle'])) && valueAt(value, ['skipTLSVerify']) === true) {
        const at = [...path, 'skipTLSVerify'];
        report(at, 'Either trust the CA bundle or skip verification, not both.', removal(at));
      }
    },
  ),

  warning(
    'acme-eab-algorithm',
    '`externalAccountBinding.keyAlgorithm` is deprecated and has no effect.',
    'spec.acme.externalAccountBinding.keyAlgorithm',
    ({ path, value }, report) => {
      if (isSet(value)) report(path, 'keyAlgorithm is deprecated and has no effect. Remove it.', removal(path));
    },
  ),

  warning('acme-no-solvers', 'An ACME issuer has a solver.', 'spec.acme', ({ path, value }, report) => {
    if (isMap(value) && setFields(value, ['solvers']).length === 0) {
      report(
        [...path, 'solvers'],
        'Add a solver. Without one, only names that the server has already authorised can be issued.',
      );
    }
  }),

  error(
    'vault-aws-role',
    "Vault's AWS login with `serviceAccountRef` has `iamRoleArn`.",
    'spec.vault.auth.aws',
    (found, report) => needs(found, report, 'serviceAccountRef', 'iamRoleArn'),
  ),

  error(
    'vault-dot-dot',
    'No Vault path has a `..` segment.',
    ['spec.vault.path', 'spec.vault.auth.*.path', 'spec.vault.auth.*.mountPath'],
    ({ path, value }, report) => {
      if (typeof value === 'string' && value.split('/').includes('..')) {
        report(path, 'A Vault path cannot step up with "..". Write the full path.');
      }
    },
  ),

  error(
    'vault-client-pair',
    "Vault's client certificate and client key come together.",
    'spec.vault',
    (found, report) => {
      needs(found, report, 'clientCertSecretRef', 'clientKeySecretRef');
      needs(found, report, 'clientKeySecretRef', 'clientCertSecretRef');
    },
  ),
];
