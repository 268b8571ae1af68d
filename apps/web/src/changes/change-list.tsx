import { ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { DiffView } from '../ui/diff-view.tsx';
import classes from './changes.module.css';
import { maskChange } from './mask-secrets.ts';

const PAGE = 50;
const STATUS_NAMES = { added: 'Added', removed: 'Removed', changed: 'Changed' };

/** Draws the first entries, and more on request. */
export function ChangeList({ children }: { children: readonly ReactElement[] }): ReactElement {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul className={classes.list}>
      {children.slice(0, shown)}
      {children.length > shown && (
        <li>
          <button type="button" className={classes.link} onClick={() => setShown(shown + 4 * PAGE)}>
            Show more ({children.length - shown})
          </button>
        </li>
      )}
    </ul>
  );
}

interface EntryProps {
  readonly title: string;
  readonly status?: keyof typeof STATUS_NAMES;
  readonly note?: string;
  readonly action?: ReactNode;
  readonly startsOpen: boolean;
  readonly children: ReactNode;
}

export function ChangeEntry({ title, status, note, action, startsOpen, children }: EntryProps): ReactElement {
  const [open, setOpen] = useState(startsOpen);
  return (
    <li>
      <div className={classes.heading}>
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight size={14} />
          <strong title={title}>{title}</strong> {status && <span data-status={status}>{STATUS_NAMES[status]}</span>}{' '}
          {note && <small>{note}</small>}
        </button>
        {action}
      </div>
      {open && <div className={classes.body}>{children}</div>}
    </li>
  );
}

/** A diff whose Secret values show only on request. */
export function MaskedDiff({ name, before, after }: { name: string; before: string; after: string }): ReactElement {
  const [revealed, setRevealed] = useState(false);
  const [old = '', now = ''] = useMemo(
    () => [before, after].map((text) => text.replaceAll('\r\n', '\n')),
    [before, after],
  );
  const [maskedOld, maskedNow] = useMemo(() => maskChange(old, now), [old, now]);
  return (
    <>
      <DiffView before={revealed ? old : maskedOld} after={revealed ? now : maskedNow} label={`Changes in ${name}`} />
      {(maskedOld !== old || maskedNow !== now) && (
        <button type="button" className={classes.link} onClick={() => setRevealed(!revealed)}>
          {revealed ? 'Hide' : 'Reveal'} secret values
        </button>
      )}
    </>
  );
}
