import { stringAt, valueAt } from '@formwork/document';
import type { Catalog } from '@formwork/schemas';
import type { WorkspaceDocument } from '../../workspace/file.ts';

const NO_OBJECT = 'It is not a Kubernetes object.';

/** Why a document is never sent to a cluster. What only lacks a part of an object is sent, so that its fault shows. */
export function whySkipped({ value, identity, broken }: WorkspaceDocument, catalog: Catalog): string | undefined {
  const hasMetadata = valueAt(value, ['metadata']) !== undefined;
  if (!identity) {
    const typed = valueAt(value, ['kind']) !== undefined || valueAt(value, ['apiVersion']) !== undefined;
    return broken || (hasMetadata && typed) ? undefined : NO_OBJECT;
  }
  const definition = catalog.get(identity);
  if (definition?.functionInput) return 'It is a function input, which goes inside another resource.';
  const local = stringAt(value, ['metadata', 'annotations', 'config.kubernetes.io/local-config']) === 'true';
  if (local || identity.group === 'kustomize.config.k8s.io') return 'It configures a tool, not a cluster.';
  // Tools' own files, such as a kubeconfig, have a kind but no metadata.
  return hasMetadata || definition || broken || valueAt(value, ['spec']) !== undefined ? undefined : NO_OBJECT;
}
