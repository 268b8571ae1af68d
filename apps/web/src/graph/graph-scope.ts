import type { ResourceIndex } from '@formwork/schemas';
import type { ReferenceScope } from '@formwork/schemas/references';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import { currentResources } from '../workspace/resources.ts';

export function currentScope(workspace: ResourceIndex = currentResources()): ReferenceScope {
  return { packs: getPacks(), catalog: useCatalog.getState().catalog, workspace };
}
