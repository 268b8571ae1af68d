import { type Path, stringAt, type Value } from '@formwork/document';

/** The optional Secret references that are no pointers in Go, each after its parent. Go clients write `{name: ""}`. */
const BLANK_MEANS_UNSET = [
  'route53.secretAccessKeySecretRef',
  'rfc2136.tsigSecretSecretRef',
  'kubernetes.secretRef',
  'jks.passwordSecretRef',
  'pkcs12.passwordSecretRef',
];

/** Whether cert-manager reads the value as no reference at all. It looks only at the name. */
export function isBlankReference(path: Path, value: Value | undefined): boolean {
  return BLANK_MEANS_UNSET.includes(path.slice(-2).join('.')) && !stringAt(value, ['name']);
}
