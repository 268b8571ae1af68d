import { equal, type ParsedFile, type Value } from '@formwork/document';
import { describeChart, describeRelease, describeValues } from '@formwork/repository/values';
import type { Field } from '@formwork/schemas/fields';
import { useTargets } from '../../findings/targets.ts';
import { getDocument, getFile, useWorkspace } from '../../workspace/store.ts';
import { toolFileOf } from '../../workspace/tool-files.ts';

const SETTLE_MS = 300;
/** A field, or what one has opened. */
const IN_USE = '[data-path], [role="menu"], [role="dialog"]';

function describe(documentId: string, ofKind: Field): Field | undefined {
  const document = getDocument(documentId);
  const file = getFile(document?.fileId)?.parsed;
  if (!document || !file) return undefined;
  const held = { file, index: document.index, value: document.value };
  if (toolFileOf(documentId) === 'chart') return describeChart(held);
  const withoutChart = document.identity?.kind === 'HelmRelease' && !document.broken && { path: ['spec', 'values'] };
  const site = useTargets.getState().valuesSites.get(documentId) ?? withoutChart;
  if (!site) return undefined;
  const files = new Map(useWorkspace.getState().files.map(({ name, parsed }) => [name, parsed]));
  const open = (name: string): ParsedFile | undefined => files.get(name);
  return site.path.length === 0 ? describeValues(held, site, open) : describeRelease(held, site, open, ofKind);
}

/**
 * Gives the document's root field now, and again after the files change. The fields follow from the values, so they
 * stay while the form has the focus: one that was just cleared would go, and one being typed would change its control.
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
    timer = setTimeout(() => (document.activeElement?.closest(IN_USE) ? updateSoon() : update()), SETTLE_MS);
  };
  const stops = [
    useWorkspace.subscribe(updateSoon),
    useTargets.subscribe(({ valuesSites }, before) => valuesSites !== before.valuesSites && updateSoon()),
    () => clearTimeout(timer),
  ];
  update();
  return () => {
    for (const stop of stops) stop();
  };
}
