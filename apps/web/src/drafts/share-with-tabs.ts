import type { ParsedFile } from '@formwork/document';
import { createFile, type FileOrigin, type WorkspaceFile, withText } from '../workspace/file.ts';
import { forgetHistoryOf } from '../workspace/history.ts';
import { setFiles, useWorkspace } from '../workspace/store.ts';

interface SharedFile extends FileOrigin {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly changedAt: number;
}

/** Null is a new tab asking for everything. The texts go whole, Secret values too: a message is not storage. */
type Message = { readonly changed: readonly SharedFile[]; readonly removed: readonly string[] } | null;

const received = new WeakSet<WorkspaceFile>();
/** When each text was made. One that was restored from storage has 0. */
const changedAt = new WeakMap<ParsedFile, number>();
let tabs: BroadcastChannel | undefined;

/** Such a file is already stored, and must not be sent back. */
export function isFromOtherTab(file: WorkspaceFile): boolean {
  return received.has(file);
}

export function tellOtherTabs(files: readonly WorkspaceFile[], removed: readonly string[]): void {
  const changed = files.map(({ id, name, parsed, disk, live }) => ({
    id,
    name,
    text: parsed.text,
    changedAt: changedAt.get(parsed) ?? 0,
    disk,
    live,
  }));
  if (changed.length + removed.length > 0) tabs?.postMessage({ changed, removed } satisfies Message);
}

function receive({ changed, removed }: NonNullable<Message>): void {
  const files = new Map(useWorkspace.getState().files.map((file) => [file.id, file]));
  for (const id of removed) if (files.delete(id)) forgetHistoryOf(id);
  for (const { id, name, text, changedAt: at, ...origin } of changed) {
    const own = files.get(id);
    // Messages cross: what was typed here since is on its way to the other tab, and wins there too.
    if (own && (changedAt.get(own.parsed) ?? 0) > at) continue;
    if (own?.parsed.text !== text) forgetHistoryOf(id);
    const file = own ? { ...withText(own, text), ...origin, name } : createFile(name, text, origin, id);
    received.add(file);
    changedAt.set(file.parsed, at);
    files.set(id, file);
  }
  setFiles([...files.values()]);
}

/** All tabs show one workspace, so that none can store its old copy over another's work. */
export function shareWithTabs(): void {
  const stamp = (time: number): void => {
    for (const { parsed } of useWorkspace.getState().files) if (!changedAt.has(parsed)) changedAt.set(parsed, time);
  };
  stamp(0);
  useWorkspace.subscribe(() => stamp(Date.now()));
  tabs = new BroadcastChannel('formwork.workspace');
  tabs.onmessage = ({ data }: MessageEvent<Message>) =>
    data ? receive(data) : tellOtherTabs(useWorkspace.getState().files, []);
  tabs.postMessage(null satisfies Message);
}
