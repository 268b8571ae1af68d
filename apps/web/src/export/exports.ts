import { notify, notifyFailure } from '../ui/notices.ts';
import type { WorkspaceFile } from '../workspace/file.ts';
import { fileNameFor, safeNamePart } from '../workspace/names.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { bundleAsJson, bundleAsYaml, isHelmTemplate, yamlOf } from './bundle.ts';
import { refuseIncomplete } from './refuse-incomplete.ts';

const URL_LIFETIME_MS = 60_000;

type Download = [name: string, content: BlobPart];

function download(make: () => Download | Promise<Download>): void {
  attempt('Nothing was downloaded', async () => {
    const [name, content] = await make();
    const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), URL_LIFETIME_MS);
  });
}

function copy(make: () => string): void {
  attempt('Nothing was copied', async () => {
    await navigator.clipboard.writeText(make());
    notify({ tone: 'success', title: 'Copied to the clipboard' });
  });
}

function textOfFile(fileId: string | undefined): string {
  const file = getFile(fileId);
  if (file) refuseIncomplete(file, file.documents);
  return file?.parsed.text ?? '';
}

function textOfResource(documentId: string | undefined): string {
  const document = getDocument(documentId);
  const file = getFile(document?.fileId);
  return document && file ? yamlOf(file, [document]) : '';
}

/** The files that go into a bundle. A notice names those that stay out. */
function filesToBundle(): readonly WorkspaceFile[] {
  const { files } = useWorkspace.getState();
  const templates = new Set(files.filter(({ documents }) => documents.some(isHelmTemplate)));
  const [first] = templates;
  if (first) {
    const names = first.name + (templates.size > 1 ? ` and ${templates.size - 1} more` : '');
    notify({
      tone: 'info',
      title: 'Helm templates are left out',
      message: `Render ${names} with "helm template" first.`,
    });
  }
  return files.filter((file) => !templates.has(file));
}

/** A refusal becomes a notice. */
async function attempt(failure: string, work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    notifyFailure(failure, error);
  }
}

export function downloadFile(fileId: string | undefined): void {
  const name = safeNamePart(getFile(fileId)?.name.split(/[/\\]/).at(-1) ?? '');
  download(() => [/\.(ya?ml|json)$/i.test(name) ? name : `${name || 'untitled'}.yaml`, textOfFile(fileId)]);
}

export function downloadResource(documentId: string | undefined): void {
  download(() => {
    const text = textOfResource(documentId);
    return [fileNameFor(text), text];
  });
}

/** A lone file comes back byte for byte, under its own name. */
export function downloadYaml(): void {
  const { files } = useWorkspace.getState();
  if (files.length === 1) downloadFile(files[0]?.id);
  else download(() => ['resources.yaml', bundleAsYaml(filesToBundle())]);
}

export function downloadJson(): void {
  download(() => ['resources.json', bundleAsJson(filesToBundle())]);
}

export function downloadKustomization(): void {
  download(async () => {
    const { bundleAsKustomization } = await import('./kustomization.ts');
    return ['resources.zip', bundleAsKustomization(filesToBundle())];
  });
}

export function copyFile(fileId: string | undefined): void {
  copy(() => textOfFile(fileId));
}

export function copyResource(documentId: string | undefined): void {
  copy(() => textOfResource(documentId));
}

export function copyEverything(): void {
  copy(() => bundleAsYaml(filesToBundle()));
}
