import { kustomizationKindOf } from '@formwork/repository';
import type { KindDefinition, KindKey } from '@formwork/schemas';
import type { Field } from '@formwork/schemas/fields';
import { useShallow } from 'zustand/react/shallow';
import { useDefinition } from '../catalog/definitions.ts';
import { useToolFile } from '../findings/tool-file.ts';
import { getDocument, useWorkspace } from '../workspace/store.ts';
import { toolFileOf } from '../workspace/tool-files.ts';
import { rootOf } from './controls/resource-body.tsx';
import { useHelmRoot } from './values/use-helm-root.ts';

interface DocumentSchema {
  readonly definition: KindDefinition | undefined;
  readonly root: Field;
  /** False for a chart's values and its `Chart.yaml`, which have no kind and no metadata. */
  readonly isResource: boolean;
  /** There is nothing to draw a form from yet. */
  readonly loading: boolean;
}

/** Ignores the object's name, so that typing a name renders nothing again. A kustomization need not name its kind. */
export function useKindOf(documentId: string): ReturnType<typeof useDefinition> & { key?: KindKey } {
  const key = useWorkspace(
    useShallow(() => {
      const { identity, value } = getDocument(documentId) ?? {};
      if (toolFileOf(documentId) === 'kustomization') return kustomizationKindOf(value);
      return identity && { group: identity.group, version: identity.version, kind: identity.kind };
    }),
  );
  return { key, ...useDefinition(key) };
}

/** What a document's form, its search and its reference are drawn from. */
export function useDocumentSchema(documentId: string): DocumentSchema {
  const toolFile = useToolFile(documentId);
  const { key, definition, loading } = useKindOf(documentId);
  const isResource = toolFile !== 'values' && toolFile !== 'chart';
  const ofKind = isResource ? rootOf(key, definition) : rootOf(undefined, undefined);
  const helm = useHelmRoot(documentId, ofKind, toolFile === 'chart');
  return isResource
    ? { definition, root: helm ?? ofKind, isResource, loading: loading && !definition }
    : { definition: undefined, root: helm ?? ofKind, isResource, loading: !helm };
}
