import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { useCatalog } from '../catalog/definitions.ts';
import { useWorkspace } from '../workspace/store.ts';

const READING_TIME_MS = 200;

/**
 * Most of a first form's cost is compiling its code and shaping its fonts. While the first screen is being read,
 * one form is laid out and dropped within a single task, so that it is never seen.
 */
export function warmUpForm(): void {
  setTimeout(async () => {
    const { PreviewForm } = await import('../form/preview-form.tsx').catch(() => ({ PreviewForm: undefined }));
    const [definition] = useCatalog.getState().catalog.all();
    if (!PreviewForm || !definition || useWorkspace.getState().files.length > 0) return;
    const host = document.body.appendChild(document.createElement('div'));
    const root = createRoot(host);
    flushSync(() => root.render(<PreviewForm definition={definition} />));
    host.getBoundingClientRect();
    root.unmount();
    host.remove();
  }, READING_TIME_MS);
}
