import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useChanges } from '../changes/store.ts';
import type { Counts } from '../findings/finding-count.tsx';
import { useFindingsStore } from '../findings/store.ts';
import { useWorkspace } from '../workspace/store.ts';
import { selectDocument, selectFile, useView } from '../workspace/view.ts';
import classes from './resource-list.module.css';
import { DocumentRow, FileRow, FolderRow } from './resource-rows.tsx';
import { buildTree, countByRow, listRows, rowsLeadingTo, type TreeRow } from './tree-rows.ts';
import { setOpen, useTreeState } from './tree-state.ts';

/** A long name takes a second line, so each row is measured once it is drawn. */
const ROW_HEIGHTS = { folder: 27, file: 27, document: 40 };
/** With more files than this, the tree starts closed. */
const FEW_FILES = 30;
const NO_PROBLEMS: Counts = { errors: 0, warnings: 0 };

function useRows(counts: ReadonlyMap<string, Counts>): TreeRow[] {
  const files = useWorkspace(({ outline }) => outline);
  const { filters, opened } = useTreeState();
  const changed = useChanges(({ changedIds }) => (filters.changed ? changedIds : undefined));
  const faulty = filters.problems ? counts : undefined;
  const tree = useMemo(
    () => buildTree(files.filter(({ id }) => (!changed || changed.has(id)) && (!faulty || faulty.has(id)))),
    [files, changed, faulty],
  );
  const startsOpen = files.length <= FEW_FILES;
  const isFiltered = filters.changed || filters.problems;
  return useMemo(
    () => listRows(tree, (id, type) => opened.get(id) ?? (startsOpen || (isFiltered && type === 'folder'))),
    [tree, opened, startsOpen, isFiltered],
  );
}

/** The row that a key leads to. An open file is passed over, since its row would only select its first resource. */
function rowAfterKey(key: string, rows: readonly TreeRow[], place: number): TreeRow | undefined {
  const isStop = ({ type }: TreeRow, index: number): boolean => type !== 'file' || rows[index + 1]?.type !== 'document';
  switch (key) {
    case 'ArrowDown':
    case 'ArrowRight':
      return rows.find((row, index) => index > place && isStop(row, index));
    case 'ArrowUp':
      return rows.findLast((row, index) => index < place && isStop(row, index));
    case 'ArrowLeft':
      return rows.find(({ id }) => id === rows[place]?.parentId);
    case 'Home':
      return rows.find(isStop);
    case 'End':
      return rows.at(-1);
    default:
      return undefined;
  }
}

/** Folders, files and their resources. It is one tab stop; the arrow keys move through it. */
export function ResourceTree(): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const byDocument = useFindingsStore((state) => state.byDocument);
  const counts = useMemo(() => countByRow(byDocument), [byDocument]);
  const rows = useRows(counts);
  const places = useMemo(() => new Map(rows.map(({ id }, place) => [id, place])), [rows]);
  const fileId = useView((view) => view.fileId);
  const documentId = useView((view) => view.documentId);
  const selected = documentId && places.has(documentId) ? documentId : fileId;
  // Where the keyboard was last sent. It counts until something else is selected.
  const [cursor, setCursor] = useState<{ id: string; selection?: string }>();
  const current = cursor && cursor.selection === (documentId ?? fileId) && places.has(cursor.id) ? cursor.id : selected;
  const place = places.get(current ?? '');

  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.id ?? index, [rows]),
    estimateSize: (index) => ROW_HEIGHTS[rows[index]?.type ?? 'file'],
    overscan: 6,
  });
  const items = list.getVirtualItems();

  useLayoutEffect(() => setOpen(rowsLeadingTo(fileId), true), [fileId, documentId]);
  // Not on each change of `place`: opening a folder above the row must not scroll back to it.
  useEffect(() => {
    if (place !== undefined) list.scrollToIndex(place);
  }, [current, place === undefined]);

  // The row may be drawn only once its file has opened and the list has scrolled to it.
  const awaitsFocus = useRef<string>(undefined);
  useEffect(() => {
    const id = awaitsFocus.current;
    const row = id && scroller.current?.querySelector<HTMLElement>(`[data-row="${CSS.escape(id)}"]`);
    if (!row) return;
    awaitsFocus.current = undefined;
    row.focus({ preventScroll: true });
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, altKey, metaKey } = event;
    const from = target instanceof HTMLElement ? places.get(target.dataset.row ?? '') : undefined;
    const row = rows[from ?? -1];
    if (from === undefined || !row || altKey || metaKey || !/^(Arrow|Home|End)/.test(key)) return;
    event.preventDefault();
    const toggles = key === (row.open ? 'ArrowLeft' : 'ArrowRight');
    if (toggles && row.type !== 'document') setOpen([row.id], !row.open);
    const next = toggles ? row : rowAfterKey(key, rows, from);
    if (!next) return;
    const selects = !toggles && key !== 'ArrowLeft' && next.type !== 'folder';
    if (selects) (next.type === 'file' ? selectFile : selectDocument)(next.id);
    const view = useView.getState();
    const selection = view.documentId ?? view.fileId;
    awaitsFocus.current = (selects && selection) || next.id;
    setCursor({ id: awaitsFocus.current, selection });
  };

  const tabStop = items.some(({ index }) => index === place) ? place : list.range?.startIndex;
  const draw = ({ type, id, label = '', open = false }: TreeRow, focusable: boolean): ReactElement => {
    if (type === 'document') return <DocumentRow id={id} selected={id === selected} focusable={focusable} />;
    const props = { id, open, focusable, ...(counts.get(id) ?? NO_PROBLEMS) };
    return type === 'file' ? <FileRow {...props} selected={id === selected} /> : <FolderRow {...props} label={label} />;
  };
  return (
    <div ref={scroller} className={classes.scroller}>
      {rows.length === 0 && <p className={classes.empty}>No file matches the filter.</p>}
      <ul style={{ height: list.getTotalSize() }} onKeyDown={onKeyDown}>
        {items.map(({ index, start }) => {
          const row = rows[index] as TreeRow;
          return (
            <li
              key={row.id}
              ref={list.measureElement}
              data-index={index}
              style={{ top: start, '--depth': row.depth } as CSSProperties}
            >
              {draw(row, index === tabStop)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
