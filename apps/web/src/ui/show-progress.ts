import { afterPaint } from './after-paint.ts';
import { dismiss, type Notice, notify } from './notices.ts';

export const UNNOTICED_WAIT_MS = 300;
/** Parsing this much text holds the page for about as long. */
const SLOW_TO_PARSE = 500_000;

/** Gets texts and hands them to `open`, under a notice if either step is long enough to be felt. */
export async function openWithProgress<Read extends { readonly files: readonly { readonly text: string }[] }>(
  title: string,
  reading: Promise<Read> | Read,
  open: (read: Read) => void,
): Promise<void> {
  const notice: Notice = { tone: 'busy', title };
  const patience = setTimeout(() => notify(notice), UNNOTICED_WAIT_MS);
  try {
    const read = await reading;
    const isSlow = read.files.reduce((sum, { text }) => sum + text.length, 0) > SLOW_TO_PARSE;
    if (isSlow) {
      // No timer can fire while the text is parsed, so the notice is painted first.
      notify(notice);
      await afterPaint();
    }
    open(read);
    // Drawing the files takes about as long again.
    if (isSlow) await afterPaint();
  } finally {
    clearTimeout(patience);
    dismiss(notice);
  }
}

const BETWEEN_PAINTS_MS = 150;

/** Works through files, and stops now and then to show how many are done. */
export async function mapWithProgress<File extends { readonly text: string }, Result>(
  title: string,
  files: readonly File[],
  work: (file: File) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let notice: Notice | undefined;
  let paintedAt = performance.now();
  try {
    for (const file of files) {
      if (file.text.length > SLOW_TO_PARSE || performance.now() - paintedAt > BETWEEN_PAINTS_MS) {
        const message = `${results.length.toLocaleString('en')} of ${files.length.toLocaleString('en')}`;
        notice = { tone: 'busy', title, message };
        notify(notice);
        await afterPaint();
        paintedAt = performance.now();
      }
      results.push(work(file));
    }
    return results;
  } finally {
    if (notice) dismiss(notice);
  }
}
