import { create } from 'zustand';

export interface Notice {
  readonly tone: 'info' | 'success' | 'error' | 'busy';
  readonly title: string;
  readonly message?: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MS = { info: 6000, success: 3000, error: 15_000 };
const MOST_SHOWN = 4;

export const useNotices = create<{ notices: readonly Notice[] }>(() => ({ notices: [] }));

/** A notice replaces an earlier one of the same title. */
export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ title }) => title !== notice.title), notice].slice(-MOST_SHOWN),
  }));
  if (notice.tone === 'busy') return;
  setTimeout(() => dismiss(notice), notice.action ? SHOWN_MS.error : SHOWN_MS[notice.tone]);
}

export function dismiss(notice: Notice): void {
  const { notices } = useNotices.getState();
  if (notices.includes(notice)) useNotices.setState({ notices: notices.filter((each) => each !== notice) });
}

export function notifyFailure(title: string, error: unknown): void {
  notify({ tone: 'error', title, message: error instanceof Error ? error.message : String(error) });
}
