import { apiVersionOf, type KindDefinition } from '@formwork/schemas';
import { COMPONENT, KUSTOMIZATION } from './kinds.ts';
import { kustomizationSchema } from './schema.ts';

export const definitions: readonly KindDefinition[] = [
  { ...KUSTOMIZATION, about: 'Lists the manifests of a folder, and the changes that kustomize makes to them.' },
  { ...COMPONENT, about: 'An optional part that kustomizations can take in: more objects, and changes to theirs.' },
].map((kind) => ({
  ...kind,
  source: 'built-in',
  origin: 'kustomize',
  schema: kustomizationSchema(kind.kind, apiVersionOf(kind), kind.about),
  statusSubresource: false,
  toolFile: true,
}));
