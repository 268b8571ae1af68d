import type { Path } from '@formwork/document';
import { EMBEDDED } from '../model/extensions.ts';
import type { Schema } from '../model/schema.ts';
import type { Check } from '../validation/server/check.ts';

/** A schema that describes a value, as opposed to a branch that only constrains one. */
export interface Site {
  readonly schema: Schema;
  readonly path: Path;
  /** The root, or an embedded resource. */
  readonly isResource: boolean;
  /** Set in and below a resource's `apiVersion`, `kind` and `metadata`. */
  readonly inMetadataOf?: 'root' | 'embedded';
  /** In the values of a map. */
  readonly inMap?: boolean;
  /** In a list whose items have no keys, by which an update could match them with the old ones. */
  readonly inUnkeyedList?: boolean;
}

export const RESOURCE_FIELDS = { apiVersion: 'string', kind: 'string', metadata: 'object' } as const;

/** Every site of a schema, the root first. */
export function sitesOf(root: Schema, rootPath: Path): Site[] {
  const sites: Site[] = [{ schema: root, path: rootPath, isResource: true }];
  for (const site of sites) {
    const { items, properties = {}, additionalProperties: values } = site.schema;
    const add = (schema: Schema, steps: Path, more?: Partial<Site>): void => {
      sites.push({ ...site, schema, path: [...site.path, ...steps], isResource: schema[EMBEDDED] === true, ...more });
    };
    for (const [name, field] of Object.entries(properties)) {
      const isMetadata = site.isResource && Object.hasOwn(RESOURCE_FIELDS, name);
      add(field, ['properties', name], isMetadata ? { inMetadataOf: site === sites[0] ? 'root' : 'embedded' } : {});
    }
    if (items) add(items, ['items'], site.schema['x-kubernetes-list-type'] === 'map' ? {} : { inUnkeyedList: true });
    if (typeof values === 'object') add(values, ['additionalProperties'], { inMap: true });
  }
  return sites;
}

export function startCheck(): Check {
  const source = { written: () => undefined, hideSecrets: (message: string) => message, isSecret: () => false };
  return { source, native: false, findings: [] };
}
