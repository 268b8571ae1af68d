import type { Hint, Hints, KindKey, ReferenceSite } from '@formwork/schemas';
import { SERVICE_ACCOUNT, under } from '../../kit/hints.ts';
import { secretKeyHints } from '../../kit/secret-key.ts';
import { CLUSTER_ISSUER, CLUSTER_RESOURCE_NAMESPACE, issuerNamespace } from '../kinds.ts';
import { fieldsSummary } from './summaries.ts';

function usualNamespace({ object }: ReferenceSite): string | undefined {
  return object.kind === CLUSTER_ISSUER.kind ? CLUSTER_RESOURCE_NAMESPACE : undefined;
}

/** Hints for a Secret key reference that an issuer reads. */
export function issuerSecret(pattern: string, label: string, defaultKey?: string): Hints {
  return under(pattern, secretKeyHints({ label, defaultKey, namespace: issuerNamespace, usualNamespace }));
}

/** The hint of a string that names an object which an issuer reads. */
export function issuerReads(kind: KindKey, keys?: readonly string[]): Hint {
  return {
    reference: (site) => ({
      ...kind,
      namespace: issuerNamespace(site),
      usualNamespace: usualNamespace(site),
      ...(keys && { keys }),
    }),
  };
}

export const serviceAccountHints: Hints = {
  '': { label: 'ServiceAccount', summary: fieldsSummary('name') },
  name: issuerReads(SERVICE_ACCOUNT),
  audiences: { itemName: 'audience' },
};
