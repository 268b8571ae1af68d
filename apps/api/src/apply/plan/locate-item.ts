import { createHash } from 'node:crypto';
import { stringAt } from '@formwork/document';
import { apiVersionOf } from '@formwork/schemas';
import type { Connection } from '../../cluster/connection.ts';
import { isPathSegment } from '../../cluster/resource-path.ts';
import type { Item } from '../prepare/read-document.ts';
import { RemoteObject } from '../remote-object.ts';
import { Unsendable } from '../report/refusal.ts';

export interface Destination {
  readonly connection: Connection;
  readonly namespace: string;
  readonly attempt: string;
}

/** The API server's own alphabet and lengths for generated names. */
const SUFFIX_LETTERS = 'bcdfghjklmnpqrstvwxz2456789';
const SUFFIX_LENGTH = 5;
const MAX_PREFIX_LENGTH = 58;

export async function locateItem(item: Item, destination: Destination): Promise<RemoteObject> {
  const { connection } = destination;
  const { identity } = item;
  const apiVersion = apiVersionOf(identity);
  const kind = await connection.resolve(apiVersion, identity.kind);
  if (!kind) {
    const message = `"${connection.context}" does not serve ${identity.kind} in ${apiVersion}. Install its operator, or add its CRD to the workspace.`;
    throw new Unsendable('unknown-kind', ['kind'], message);
  }
  const place = {
    name: identity.name ?? generateName(item, destination.attempt),
    namespace: identity.namespace ?? destination.namespace,
  };
  for (const field of kind.namespaced ? (['name', 'namespace'] as const) : (['name'] as const)) {
    if (isPathSegment(place[field])) continue;
    throw new Unsendable(
      'invalid',
      ['metadata', field],
      `A ${field} may not be empty, "." or "..", or hold "/" or "%".`,
    );
  }
  return new RemoteObject(connection, kind, place.name, place.namespace);
}

/** Were the server to choose the name, a retry after a lost answer could not find the object and would make a second. */
function generateName({ object, document }: Item, attempt: string): string {
  const bytes = createHash('sha256')
    .update(JSON.stringify([attempt, document.id, document.yaml]))
    .digest();
  const suffix = Array.from(bytes.subarray(0, SUFFIX_LENGTH), (byte) => SUFFIX_LETTERS[byte % SUFFIX_LETTERS.length]);
  return (stringAt(object, ['metadata', 'generateName']) ?? '').slice(0, MAX_PREFIX_LENGTH) + suffix.join('');
}
