import { stringAt } from '@formwork/document';
import type { GroupKind, Hint, Hints, KindKey, ReferenceSite } from '@formwork/schemas';

/** Moves hints below a pattern, so that a fragment's hints can stand wherever its schema does. */
export function under(prefix: string, hints: Hints): Hints {
  return Object.fromEntries(
    Object.entries(hints).map(([pattern, hint]) => [[prefix, pattern].filter(Boolean).join('.'), hint]),
  );
}

/** Presets that are their own labels. */
export function presetsOf(...values: readonly (string | number)[]): NonNullable<Hint['presets']> {
  return values.map((value) => ({ label: String(value), value }));
}

/** One line of the parts that are there, such as `DNS-01 · Cloudflare · example.com`. */
export function summaryOf(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** A string beside the field that holds a reference's name, unless it is empty. */
export function siblingOf({ object, path }: ReferenceSite, field: string): string | undefined {
  return stringAt(object, [...path.slice(0, -1), field]) || undefined;
}

export function ownNamespace({ object }: Pick<ReferenceSite, 'object'>): string | undefined {
  return stringAt(object, ['metadata', 'namespace']) || undefined;
}

export const SECRET: KindKey = { group: '', version: 'v1', kind: 'Secret' };
export const KEY_PAIR: readonly string[] = ['tls.crt', 'tls.key'];
export const CONFIG_MAP: KindKey = { group: '', version: 'v1', kind: 'ConfigMap' };
export const SERVICE: KindKey = { group: '', version: 'v1', kind: 'Service' };
export const SERVICE_ACCOUNT: KindKey = { group: '', version: 'v1', kind: 'ServiceAccount' };
export const CRD: GroupKind = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' };

/** The hint of a string that names an object in the namespace of the one that holds it. */
export function namesLocal(kind: KindKey, more?: { keyField?: string; keys?: readonly string[] }): Hint {
  return { reference: (site) => ({ ...kind, namespace: ownNamespace(site), ...more }) };
}
