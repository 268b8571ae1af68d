import type { Value, ValueMap } from '@formwork/document';
import type { Schema } from '@formwork/schemas';

interface CrdVersion {
  readonly name: string;
  readonly schema: Schema;
  /** Marks the version as deprecated. */
  readonly deprecationWarning?: string;
}

interface CrdOutline {
  readonly group: string;
  readonly kind: string;
  readonly plural: string;
  readonly scope: 'Namespaced' | 'Cluster';
  readonly shortNames?: readonly string[];
  readonly categories?: readonly string[];
  /** The first is the stored one. A schema with `status` gets the status subresource. */
  readonly versions: readonly CrdVersion[];
}

export function crd({ group, scope, versions, ...names }: CrdOutline): ValueMap {
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${names.plural}.${group}` },
    spec: {
      group,
      scope,
      names: { ...names, singular: names.kind.toLowerCase(), listKind: `${names.kind}List` },
      versions: versions.map(({ name, schema, deprecationWarning }, index) => ({
        name,
        served: true,
        storage: index === 0,
        ...(deprecationWarning !== undefined && { deprecated: true, deprecationWarning }),
        ...(schema.properties?.status && { subresources: { status: {} } }),
        schema: { openAPIV3Schema: schema as Value },
      })),
    },
  };
}
