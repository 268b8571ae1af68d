/** A kind whose plural cannot be guessed. */
export function cactusCrd(group: string, scope: 'Namespaced' | 'Cluster', properties: object) {
  const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', properties } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `cacti.${group}` },
    spec: {
      group,
      scope,
      names: { kind: 'Cactus', plural: 'cacti' },
      versions: [
        { name: 'v1', served: true, storage: true, subresources: { status: {} }, schema: { openAPIV3Schema } },
      ],
    },
  };
}
