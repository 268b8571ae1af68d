import { type Path, toPointer, valueAt } from '@formwork/document';
import { type RefObject, useEffect } from 'react';
import type { Jump, Session } from '../state/session.ts';

export interface Focused {
  readonly element: HTMLElement;
  readonly path: Path;
}

/** The same field if it is still drawn, else the one that stood before or after it, else the Add around it. */
function jumpNear(session: Session, { path }: Focused, removal: MutationRecord): Jump | undefined {
  if (session.wrappers.has(toPointer(path))) return { path, focus: 'input' };
  // A long list also drops the rows that are scrolled out of sight.
  const isRow = [...removal.removedNodes].some((node) => node instanceof Element && node.matches('[data-index]'));
  if (isRow && valueAt(session.source.value(), path) !== undefined) return undefined;
  const beside = [removal.previousSibling, removal.nextSibling]
    .map((node) => node instanceof HTMLElement && node.dataset.path && session.wrappers.get(node.dataset.path))
    .find(Boolean);
  return beside ? { path: beside.path, focus: 'input' } : { path, focus: 'add' };
}

/** When the element that has the focus is removed, as by an undo, the keyboard goes to a field beside it. */
export function useKeptFocus(
  session: Session,
  form: RefObject<HTMLElement | null>,
  focused: RefObject<Focused | null>,
): void {
  useEffect(() => {
    const observer = new MutationObserver((records) => {
      const lost = focused.current;
      if (!lost || lost.element.isConnected) return;
      focused.current = null;
      // An edit that removes a field says itself where the focus goes.
      if (session.jump || document.activeElement !== document.body) return;
      const removal = records.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(lost.element)));
      const jump = removal && jumpNear(session, lost, removal);
      if (jump) session.goTo(jump);
    });
    if (form.current) observer.observe(form.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [session, form, focused]);
}
