import { documentText, parseFile } from '@formwork/document';
import { builtInSource, createCatalog, groupBy, identify } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { loadFormGuide } from '../catalog/form-guides.ts';
import { getPacks } from '../catalog/packs.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { useWorkspace } from '../workspace/store.ts';

/** A workload and an operator's resource use most of the controls. More would only fetch more. */
const WARMED_PACKS = 2;

/** Within one task, so that it is never seen. */
function layOutAndDrop(form: ReactElement): void {
  const host = document.body.appendChild(document.createElement('div'));
  const root = createRoot(host);
  flushSync(() => root.render(form));
  host.getBoundingClientRect();
  root.unmount();
  host.remove();
}

/** Most of a first form's cost is compiling its code and shaping its fonts, so pay it while the first screen is read. */
export async function warmUpForm(): Promise<void> {
  const isOnFirstScreen = (): boolean => useWorkspace.getState().files.length === 0;
  if (!isOnFirstScreen()) return;
  const [{ PreviewForm }, { templates }] = await Promise.all([
    import('../form/preview-form.tsx'),
    import('@formwork/packs/templates'),
    document.fonts.ready,
  ]);
  const source = builtInSource(getPacks(), { helpText: false });
  const firstOfEachPack = [...groupBy(templates, ({ pack }) => [pack]).values()].map(([first]) => first?.yaml ?? '');
  for (const sample of firstOfEachPack.slice(0, WARMED_PACKS).map((yaml) => parseFile(yaml))) {
    const keys = sample.documents.map(({ content }) => identify(content.value));
    // Only the first document's kind is worth a fetch. Others are drawn if their schemas are at hand.
    const first = keys.slice(0, 1).filter((key) => key !== undefined);
    const [definitions] = await Promise.all([source.load(first), ...first.map(loadFormGuide)]);
    const catalog = createCatalog(definitions);
    for (const [index, key] of keys.entries()) {
      await afterPaint();
      const definition = key && catalog.get(key);
      if (!isOnFirstScreen()) return;
      if (definition) layOutAndDrop(<PreviewForm definition={definition} yaml={documentText(sample, index)} />);
    }
  }
}
