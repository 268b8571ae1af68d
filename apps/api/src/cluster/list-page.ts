import { listAt, stringAt, type ValueList } from '@formwork/document';
import type { Connection } from './connection.ts';

const PAGE_SIZE = 500;
const METADATA_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';

interface Page {
  readonly items: ValueList;
  readonly next: string | undefined;
}

export async function listPage(
  cluster: Connection,
  path: readonly string[],
  from: string | undefined,
  detail: 'metadata' | 'whole' = 'metadata',
): Promise<Page> {
  const list = await cluster.readJson({
    path,
    query: { limit: String(PAGE_SIZE), continue: from },
    accept: detail === 'metadata' ? METADATA_ONLY : undefined,
  });
  return { items: listAt(list, ['items']), next: stringAt(list, ['metadata', 'continue']) || undefined };
}
