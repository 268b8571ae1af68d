import { equal, type ParsedFile, type Value } from '@formwork/document';
import { describeChart, describeRelease, describeValues } from '@formwork/repository/values';
import type { Field } from '@formwork/schemas/fields';
import { useTargets } from '../../findings/targets.ts';
import { getDocument, getFile, useWorkspace } from '../../workspace/store.ts';
import { toolFileOf } from '../../workspace/tool-files.ts';

const SETTLE_MS = 200;

function describe(documentId: string, ofKind: Field): Field | undefined {
  const document = getDocument(documentId);
  const file = getFile(document?.fileId)?.parsed;
  if (!document || !file) return undefined;
  const held = { file, index: document.index, value: document.value };
  if (toolFileOf(documentId) === 'chart') return describeChart(held);
  const site = useTargets.getState().valuesSites.get(documentId);
  if (!site) return undefined;
  const files = new Map(useWorkspace.getState().files.map(({ name, parsed }) => [name, parsed]));
  const open = (name: string): ParsedFile | undefined => files.get(name);
  return site.path.length === 0 ? describeValues(held, site, open) : describeRelease(held, site, open, ofKind);
}

/**
 * Gives the document's root field now, and again after the files change. The fields follow from the values, so an edit
 * in the form changes none: the field that was just cleared would go, and one being typed would change its control.
 */
export function followHelmRoot(documentId: string, ofKind: Field, onRoot: (root: Field) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let last: Field | undefined;
  const update = (): void => {
    const root = describe(documentId, ofKind);
    // A new root draws the whole form again.
    if (!root || equal(root.schema as Value, last?.schema as Value)) return;
    last = root;
    onRoot(root);
  };
  const updateSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(update, SETTLE_MS);
  };
  const stops = [
    useWorkspace.subscribe(() => document.activeElement?.closest('[data-path], [role="menu"]') || updateSoon()),
    useTargets.subscribe(({ valuesSites }, before) => valuesSites !== before.valuesSites && updateSoon()),
    () => clearTimeout(timer),
  ];
  update();
  return () => {
    for (const stop of stops) stop();
  };
}
