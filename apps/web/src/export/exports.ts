import { notify, notifyFailure } from '../ui/notices.ts';
import { fileNameFor, safeNamePart } from '../workspace/names.ts';
import { reportPendingInput } from '../workspace/pending-input.ts';
import { roleOfDocument } from '../workspace/roles.ts';
import { getDocument, getFile, useWorkspace } from '../workspace/store.ts';
import { bundleAsJson, bundleAsYaml, yamlOf } from './bundle.ts';
import { chooseManifests, type Part } from './choose-manifests.ts';
import { refuseIncomplete } from './refuse-incomplete.ts';

const URL_LIFETIME_MS = 60_000;

type Download = [name: string, content: BlobPart];

export function download(make: () => Download | Promise<Download>): void {
  attempt('Nothing was downloaded', async () => {
    const [name, content] = await make();
    const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), URL_LIFETIME_MS);
  });
}

export function copy(make: () => string): void {
  attempt('Nothing was copied', async () => {
    await navigator.clipboard.writeText(make());
    notify({ tone: 'success', title: 'Copied to the clipboard' });
  });
}

function textOfFile(fileId: string | undefined): string {
  const file = getFile(fileId);
  if (!file) return '';
  refuseIncomplete(file, file.documents);
  reportPendingInput(file.documents);
  return file.parsed.text;
}

function textOfResource(documentId: string | undefined): string {
  const document = getDocument(documentId);
  const file = getFile(document?.fileId);
  if (!document || !file) return '';
  refuseIncomplete(file, [document]);
  reportPendingInput([document]);
  return yamlOf({ file, documents: [document] });
}

/** Makes an export of every manifest, and says what else was open. */
function bundle<Result>(make: (parts: readonly Part[]) => Result): Result {
  const { parts, leftOut } = chooseManifests(useWorkspace.getState().files);
  const result = make(parts);
  if (leftOut) notify(leftOut);
  reportPendingInput(parts.flatMap(({ documents }) => documents));
  return result;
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

/** A lone file comes back byte for byte, under its own name, unless that would hand out a kubeconfig's credentials. */
export function downloadYaml(): void {
  const [file, ...others] = useWorkspace.getState().files;
  const isLone =
    file && others.length === 0 && !file.documents.some((each) => roleOfDocument(file, each) === 'kubeconfig');
  if (isLone) downloadFile(file.id);
  else download(() => ['resources.yaml', bundle(bundleAsYaml)]);
}

export function downloadJson(): void {
  download(() => ['resources.json', bundle(bundleAsJson)]);
}

export function downloadKustomization(): void {
  download(async () => {
    const { bundleAsKustomization } = await import('./kustomization.ts');
    return ['resources.zip', bundle(bundleAsKustomization)];
  });
}

export function copyFile(fileId: string | undefined): void {
  copy(() => textOfFile(fileId));
}

export function copyResource(documentId: string | undefined): void {
  copy(() => textOfResource(documentId));
}

export function copyEverything(): void {
  copy(() => bundle(bundleAsYaml));
}
