import { create } from 'zustand';
import { type LiveOrigin, type WorkspaceFile, withText } from './file.ts';
import { setFiles, useWorkspace } from './store.ts';
import { selectDocument, selectFile, useView } from './view.ts';

/** Text is kept as the part that differs, so that a step in a large file stays small. */
export type Change = { readonly fileId: string } & (
  | { readonly type: 'text'; readonly start: number; readonly before: string; readonly after: string }
  | { readonly type: 'name'; readonly before: string; readonly after: string }
  | { readonly type: 'live'; readonly before: LiveOrigin; readonly after: LiveOrigin }
  | { readonly type: 'add' | 'remove'; readonly file: WorkspaceFile; readonly position: number }
);

interface Step {
  readonly changes: readonly Change[];
  readonly documentId: string | undefined;
}

const MOST_STEPS = 500;

export const useHistory = create<{ past: readonly Step[]; future: readonly Step[] }>(() => ({ past: [], future: [] }));

let openGroup: string | symbol | undefined;
let enclosingStep: symbol | undefined;

/** Changes recorded one after another in the same `undoGroup` form one step. */
export function record(changes: readonly Change[], undoGroup?: string): void {
  const key = enclosingStep ?? undoGroup;
  const { past } = useHistory.getState();
  const continued = key !== undefined && key === openGroup ? past.at(-1) : undefined;
  const step = { changes: [...(continued?.changes ?? []), ...changes], documentId: useView.getState().documentId };
  openGroup = key;
  useHistory.setState({ past: [...past.slice(-MOST_STEPS, continued ? -1 : undefined), step], future: [] });
}

export function endUndoGroup(): void {
  openGroup = undefined;
}

export function asOneStep<Result>(work: () => Result): Result {
  const outer = enclosingStep;
  enclosingStep ??= Symbol();
  try {
    return work();
  } finally {
    enclosingStep = outer;
  }
}

export function undo(): void {
  const { past, future } = useHistory.getState();
  const step = past.at(-1);
  if (step) useHistory.setState({ past: past.slice(0, -1), future: [...future, revert(step)] });
}

export function redo(): void {
  const { past, future } = useHistory.getState();
  const step = future.at(-1);
  if (step) useHistory.setState({ past: [...past, revert(step)], future: future.slice(0, -1) });
}

/** For a file that changed elsewhere: its recorded offsets no longer fit its text. */
export function forgetHistoryOf(fileId: string): void {
  const without = (steps: readonly Step[]): Step[] =>
    steps
      .map((step) => ({ ...step, changes: step.changes.filter((change) => change.fileId !== fileId) }))
      .filter((step) => step.changes.length > 0);
  endUndoGroup();
  useHistory.setState(({ past, future }) => ({ past: without(past), future: without(future) }));
}

/** Reverts a step, selects what it changed, and returns the opposite step. */
function revert(step: Step): Step {
  endUndoGroup();
  const files = [...useWorkspace.getState().files];
  // A step can hold many keystrokes, so each file is parsed once, after all of them.
  const texts = new Map<string, string>();
  const settle = (file: WorkspaceFile): WorkspaceFile => withText(file, texts.get(file.id) ?? file.parsed.text);
  const changes = step.changes.toReversed().flatMap((change): Change[] => {
    if (change.type === 'remove') {
      // A closed file may have been read from the disk again since.
      const path = change.file.disk?.path;
      const twin = path ? files.findIndex(({ disk }) => disk?.path === path) : -1;
      if (twin >= 0) files.splice(twin, 1);
      files.splice(change.position, 0, change.file);
      return [{ ...change, type: 'add' }];
    }
    const position = files.findIndex((file) => file.id === change.fileId);
    const file = files[position];
    if (!file) return [];
    if (change.type === 'live') {
      // An apply since then has moved the base on, and that cannot be undone here.
      if (file.live === change.after) files[position] = { ...file, live: change.before };
      return [{ ...change, before: change.after, after: change.before }];
    }
    if (change.type === 'text') {
      const text = texts.get(file.id) ?? file.parsed.text;
      texts.set(file.id, text.slice(0, change.start) + change.before + text.slice(change.start + change.after.length));
    } else if (change.type === 'name') {
      files[position] = { ...file, name: change.before };
    } else {
      files.splice(position, 1);
      return [{ type: 'remove', fileId: file.id, file: settle(file), position }];
    }
    return [{ ...change, before: change.after, after: change.before }];
  });
  setFiles(files.map(settle));
  show(step);
  return { ...step, changes };
}

function show({ changes, documentId }: Step): void {
  const touches = (fileId: string | undefined): boolean => changes.some((change) => change.fileId === fileId);
  const { files, documents } = useWorkspace.getState();
  const document = documents.get(documentId ?? '');
  const file = files.find(({ id }) => touches(id));
  if (document && (touches(document.fileId) || !file)) selectDocument(document.id);
  else if (file && !touches(useView.getState().fileId)) selectFile(file.id);
}
