import { apiVersionOf, type KindDefinition, kindId } from '@formwork/schemas';
import type { Connection } from '../../cluster/connection.ts';
import { readDefinitions } from '../../cluster/read-definitions.ts';
import type { Item } from '../prepare/read-document.ts';

/** Gives an item's schema: the bundle's own, or else the cluster's, read once for each kind and only when asked for. */
export function definitionFinder(
  connection: Connection,
  bundle: readonly Item[],
): (item: Item) => Promise<KindDefinition | undefined> {
  const found = new Map<string, Promise<KindDefinition | undefined>>(
    bundle.flatMap((item) => item.defines).map((definition) => [kindId(definition), Promise.resolve(definition)]),
  );
  const read = async ({ identity }: Item): Promise<KindDefinition | undefined> => {
    const served = await connection.resolve(apiVersionOf(identity), identity.kind);
    return served && (await readDefinitions(connection, served.apiVersion, [served]))[0];
  };
  return (item) => {
    const definition = found.get(kindId(item.identity)) ?? read(item);
    found.set(kindId(item.identity), definition);
    return definition;
  };
}
