import { isList, isMap, type Path, toPointer, type Value } from '@formwork/document';
import type { ReferenceTarget } from '@formwork/schemas';
import { guideFor, referencesOf, rootField, targetOf } from '@formwork/schemas/fields';
import { useCatalog } from '../../catalog/definitions.ts';
import { getPacks } from '../../catalog/packs.ts';
import { currentResources } from '../../workspace/resources.ts';

export interface Referrer {
  readonly documentId: string;
  readonly path: Path;
}

const NO_SCHEMA = {};

function pathsOfText(value: Value, text: string, path: Path = []): Path[] {
  if (isList(value)) return value.flatMap((item, index) => pathsOfText(item, text, [...path, index]));
  if (isMap(value)) return Object.entries(value).flatMap(([key, item]) => pathsOfText(item, text, [...path, key]));
  return value === text ? [path] : [];
}

/** The fields of the workspace that point at a document, which is called `name`. */
export function findReferrers(documentId: string, name: string): Referrer[] {
  const resources = currentResources();
  const { catalog } = useCatalog.getState();
  const isIt = (target: ReferenceTarget | undefined): boolean =>
    !!target && resources.find(target, name, target.namespace)?.id === documentId;
  return resources.all.flatMap((resource) => {
    const paths = pathsOfText(resource.object, name);
    if (paths.length === 0) return [];
    // A pack's hints apply even without a schema.
    const hinted = new Map(referencesOf(resource, getPacks()).map(({ path, target }) => [toPointer(path), target]));
    const schema = catalog.get(resource)?.schema ?? NO_SCHEMA;
    const root = rootField(schema, guideFor(getPacks(), resource));
    return paths
      .filter((path) =>
        isIt(hinted.get(toPointer(path)) ?? targetOf(root, resource.object, path, { catalog, workspace: resources })),
      )
      .map((path) => ({ documentId: resource.id, path }));
  });
}
