import { equal, type Path, toPointer } from '@formwork/document';
import { ChevronRight, Maximize2, Minimize2 } from 'lucide-react';
import { type ReactElement, type RefObject, useEffect, useState } from 'react';
import { afterPaint } from '../../ui/after-paint.ts';
import { fieldTitleOf } from '../plan/describe-field.ts';
import { foldedRun, titlesOf } from '../plan/fold-wrappers.ts';
import type { Place } from '../state/place.ts';
import type { Session } from '../state/session.ts';
import { useControl, useWatch } from '../state/watch.ts';
import { canOpenAlone, drawnPlace, headingsOver, openAlone, showWholeForm } from './alone.ts';
import classes from './breadcrumb.module.css';
import { Summary } from './section.tsx';

/** How far below the top of the form the reader is taken to be. */
const READING_LINE = 40;

/** The field that has the focus while it is in sight, and otherwise the innermost section at the top. */
function currentPath(session: Session, scroller: HTMLElement): Path {
  const { top, bottom } = scroller.getBoundingClientRect();
  const spans = (element: Element, from: number, to: number): boolean => {
    const box = element.getBoundingClientRect();
    return box.bottom > from && box.top < to;
  };
  const { activeElement: focused } = document;
  const line = top + READING_LINE;
  const sections = scroller.scrollTop > 0 ? [...scroller.querySelectorAll('[data-heading]')] : [];
  const wrapper =
    focused && scroller.contains(focused) && spans(focused, top, bottom)
      ? focused.closest('[data-path]')
      : sections.findLast((section) => spans(section, line, line));
  return session.wrappers.get(wrapper?.getAttribute('data-path') ?? '')?.path ?? [];
}

function useHeadings(root: Place, scroller: RefObject<HTMLElement | null>): readonly Path[] {
  const { session } = root;
  const [headings, setHeadings] = useState<readonly Path[]>([]);
  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    let isDue = false;
    let { version } = session;
    // Boxes are read after the paint, when they cost no layout.
    const update = async (): Promise<void> => {
      if (isDue) return;
      isDue = true;
      await afterPaint();
      isDue = false;
      const over = headingsOver(session, currentPath(session, element));
      const next = over.length < session.alone.length ? session.alone : over;
      setHeadings((before) => (equal(before, next) ? before : next));
    };
    const listening = new AbortController();
    for (const type of ['scroll', 'focusin']) element.addEventListener(type, update, { signal: listening.signal });
    const unsubscribe = session.subscribe(() => {
      if (version !== session.version) update();
      ({ version } = session);
    });
    update();
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, [session, scroller]);
  return headings;
}

function Step({ place, isLast }: { place: Place; isLast: boolean }): ReactElement {
  const { session, path } = place;
  const control = useControl(place);
  const isItem = typeof place.segment === 'number';
  const isAlone = equal(session.alone.at(-1), path);
  const go = (): void => {
    if (isAlone || canOpenAlone(place)) session.goTo({ path, focus: 'heading' });
    else openAlone(session, path);
  };
  return (
    <li className={isItem ? classes.item : undefined}>
      <ChevronRight size={12} />
      <button type="button" aria-current={isLast ? 'location' : undefined} onClick={go}>
        <span>{isItem ? fieldTitleOf(place) : titlesOf(foldedRun(place)).join(' › ')}</span>{' '}
        {isItem && <Summary place={place} control={control} />}
      </button>
    </li>
  );
}

interface BreadcrumbProps {
  readonly root: Place;
  readonly scroller: RefObject<HTMLElement | null>;
}

/** Names the sections around the reader's place. It lies over the top of the form. */
export function Breadcrumb({ root, scroller }: BreadcrumbProps): ReactElement | null {
  const { session } = root;
  const alone = useWatch(root, () => session.alone.at(-1));
  const headings = useHeadings(root, scroller);
  const last = headings.at(-1);
  if (!last) return null;
  // "Solver 2" says what "Solvers" would.
  const steps = headings.filter((path, index) => {
    const next = headings[index + 1];
    return !(next && typeof next[path.length] === 'number') || equal(path, alone);
  });
  const toTop = (): void => (alone ? showWholeForm(session) : session.goTo({ path: [], focus: 'input' }));
  return (
    <div className={classes.holder} data-alone={alone && true}>
      <nav aria-label="Place in the form" className={classes.bar}>
        <ol>
          <li>
            <button type="button" onClick={toTop}>
              All fields
            </button>
          </li>
          {steps.map((path) => (
            <Step key={toPointer(path)} place={drawnPlace(root, path)} isLast={path === last} />
          ))}
        </ol>
        {alone ? (
          <button type="button" className={classes.action} onClick={() => showWholeForm(session)}>
            <Minimize2 size={12} /> Whole form <kbd>Esc</kbd>
          </button>
        ) : (
          <button type="button" className={classes.action} title="Alt Enter" onClick={() => openAlone(session, last)}>
            <Maximize2 size={12} /> On its own
          </button>
        )}
      </nav>
    </div>
  );
}
