import { create } from 'zustand';

export type Filter = 'changed' | 'problems';

interface TreeState {
  readonly filters: Readonly<Record<Filter, boolean>>;
  /** The folders and files that were opened or closed, by their rows' ids. */
  readonly opened: ReadonlyMap<string, boolean>;
}

export const useTreeState = create<TreeState>(() => ({
  filters: { changed: false, problems: false },
  opened: new Map(),
}));

export function setOpen(ids: readonly string[], open: boolean): void {
  const { opened } = useTreeState.getState();
  if (ids.some((id) => opened.get(id) !== open))
    useTreeState.setState({ opened: new Map([...opened, ...ids.map((id) => [id, open] as const)]) });
}

/** What was closed is forgotten, so that it hides nothing that the filter finds. */
export function toggleFilter(filter: Filter): void {
  useTreeState.setState(({ filters, opened }) => ({
    filters: { ...filters, [filter]: !filters[filter] },
    opened: new Map([...opened].filter(([, open]) => open)),
  }));
}
