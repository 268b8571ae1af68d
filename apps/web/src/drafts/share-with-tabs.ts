import { createFile, type FileOrigin, isDraft, type WorkspaceFile, withText } from '../workspace/file.ts';
import { forgetHistoryOf } from '../workspace/history.ts';
import { setFiles, useWorkspace } from '../workspace/store.ts';

interface SharedFile extends FileOrigin {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly editedAt: number;
}

/** Null is a new tab asking for every draft. The texts go whole, Secret values too: a message is not storage. */
type Message = { readonly changed: readonly SharedFile[]; readonly closed: readonly string[] } | null;

const received = new WeakSet<WorkspaceFile>();
/** By id, when each file was last edited in any tab. Text from storage or the disk is older than every edit. */
const editTimes = new Map<string, number>();
let tabs: BroadcastChannel | undefined;

/** Such a file is already stored, and must not be sent back. */
export function isFromOtherTab(file: WorkspaceFile): boolean {
  return received.has(file);
}

export function tellOtherTabs(files: readonly WorkspaceFile[], closed: readonly string[]): void {
  const changed = files.map(({ id, name, parsed, disk, live }) => ({
    id,
    name,
    text: parsed.text,
    editedAt: editTimes.get(id) ?? 0,
    disk,
    live,
  }));
  if (changed.length + closed.length > 0) tabs?.postMessage({ changed, closed } satisfies Message);
}

function receive({ changed, closed }: NonNullable<Message>): void {
  const files = new Map(useWorkspace.getState().files.map((file) => [file.id, file]));
  const idsByPath = new Map([...files.values()].map(({ id, disk }) => [disk?.path, id]));
  const close = (id: string): unknown => files.delete(id) && forgetHistoryOf(id);
  closed.forEach(close);
  for (const { id, name, text, editedAt, ...origin } of changed) {
    const own = files.get(id);
    // Messages cross: what was typed here since is on its way to the other tab, and wins there too.
    if (own && (editTimes.get(id) ?? 0) > editedAt) continue;
    if (own?.parsed.text !== text) forgetHistoryOf(id);
    // A file that the other tab first saved has another id there than the disk gave it here.
    if (!own && origin.disk) close(idsByPath.get(origin.disk.path) ?? '');
    const file = own ? { ...withText(own, text), ...origin, name } : createFile(name, text, origin, id);
    received.add(file);
    editTimes.set(id, editedAt);
    files.set(id, file);
  }
  setFiles([...files.values()]);
}

/** Notes when each file is edited, which decides between two tabs' texts. */
export function timeEdits(): void {
  const note = (file: WorkspaceFile, before: WorkspaceFile | undefined): void => {
    // Text that changes together with its origin came from the disk.
    const isEdited = before?.id === file.id && before.parsed !== file.parsed && before.disk === file.disk;
    if (isEdited && !received.has(file)) editTimes.set(file.id, Date.now());
  };
  useWorkspace.subscribe(({ files, edit }, before) => {
    if (edit) note(edit.after, edit.before);
    else for (const [index, file] of files.entries()) note(file, before.files[index]);
  });
}

/** All tabs of a project show the same drafts, so that none can store its old copy over another's work. */
export function shareWithTabs(project: string): void {
  tabs?.close();
  tabs = new BroadcastChannel(`formwork.drafts.${project}`);
  tabs.onmessage = ({ data }: MessageEvent<Message>) =>
    data ? receive(data) : tellOtherTabs(useWorkspace.getState().files.filter(isDraft), []);
  tabs.postMessage(null satisfies Message);
}
