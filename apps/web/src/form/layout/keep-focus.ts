import { type RefObject, useEffect } from 'react';
import type { Session } from '../state/session.ts';

/** The field that stood before what was removed or, failing that, after it or around it. */
function nearbyWrapper({ previousSibling, nextSibling, target }: MutationRecord): Element | null {
  const beside = [previousSibling, nextSibling].find(
    (node) => node instanceof Element && node.isConnected && node.matches('[data-path]'),
  );
  const near = beside ?? target;
  return near instanceof Element ? near.closest('[data-path]') : null;
}

/** When the element that has the focus is removed, as by an undo, the keyboard goes to a field beside it. */
export function useKeptFocus(
  session: Session,
  form: RefObject<HTMLElement | null>,
  focused: RefObject<HTMLElement | null>,
): void {
  useEffect(() => {
    const observer = new MutationObserver((records) => {
      const lost = focused.current;
      if (!lost || lost.isConnected) return;
      focused.current = null;
      // An edit that removes a field says itself where the focus goes.
      if (session.jump || document.activeElement !== document.body) return;
      const removal = records.find(({ removedNodes }) => [...removedNodes].some((node) => node.contains(lost)));
      const same = session.wrappers.get(lost.closest('[data-path]')?.getAttribute('data-path') ?? '-');
      const wrapper = same?.element ?? (removal && nearbyWrapper(removal));
      const path = session.wrappers.get(wrapper?.getAttribute('data-path') ?? '-')?.path;
      const isAround = !same && removal && wrapper?.contains(removal.target);
      if (path) session.goTo({ path, focus: isAround ? 'add' : 'input' });
    });
    if (form.current) observer.observe(form.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [session, form, focused]);
}
