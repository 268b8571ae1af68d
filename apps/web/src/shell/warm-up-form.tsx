import { documentText, parseFile } from '@formwork/document';
import { identify } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useCatalog } from '../catalog/definitions.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { useWorkspace } from '../workspace/store.ts';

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
  const sample = parseFile(templates[0]?.yaml ?? '');
  for (const [index, { content }] of sample.documents.entries()) {
    await afterPaint();
    const identity = identify(content.value);
    const definition = identity && useCatalog.getState().catalog.get(identity);
    if (definition && isOnFirstScreen())
      layOutAndDrop(<PreviewForm definition={definition} yaml={documentText(sample, index)} />);
  }
}
