import { toPointer } from '@formwork/document';
import { useLayoutEffect } from 'react';
import type { Place } from '../state/place.ts';
import { pointersAlong } from '../state/place-findings.ts';
import type { Jump, Session } from '../state/session.ts';
import { useWatch } from '../state/watch.ts';

/** A windowed row is mounted a few frames after its list has scrolled. */
const MOST_FRAMES = 10;
export const INPUT = ':is(input, select, textarea):not([data-aside], [type="file"])';

function firstInput(wrapper: HTMLElement): HTMLElement | null {
  const input = wrapper.querySelector<HTMLElement>('[data-new-key]') ?? wrapper.querySelector<HTMLElement>(INPUT);
  const checked = input?.closest('[role="radiogroup"]')?.querySelector<HTMLElement>(':checked');
  return checked ?? input ?? wrapper.querySelector('[data-add]') ?? wrapper.querySelector('[role="button"], button');
}

function lastAddButton(wrapper: HTMLElement): HTMLElement | null {
  const last = [...wrapper.querySelectorAll<HTMLElement>('[data-add]')].at(-1);
  if (!last) return firstInput(wrapper);
  // A list's own button stands before the one for the objects above it.
  const isOwnLine = last.closest('[data-path]')?.contains(wrapper);
  return (isOwnLine && last.parentElement?.querySelector<HTMLElement>('[data-add]')) || last;
}

/** An unset part of a shape draws nothing, so the shape's own add button stands in for it. */
function addButtonAround({ parentElement: parent }: HTMLElement): HTMLElement | null {
  return parent && (parent.querySelector('[data-add]') ? lastAddButton(parent) : addButtonAround(parent));
}

const FINDERS = {
  input: firstInput,
  add: lastAddButton,
  heading: (wrapper: HTMLElement) => wrapper.querySelector<HTMLElement>('[role="button"]'),
};

function arrive(wrapper: HTMLElement, { focus, flash, centred = flash && !!focus }: Jump): void {
  const focused = focus && (FINDERS[focus](wrapper) ?? addButtonAround(wrapper));
  // The wrapper of a part has no box of its own.
  const box = wrapper.getClientRects().length > 0 ? wrapper : (wrapper.parentElement ?? wrapper);
  const isTall = box.offsetHeight > innerHeight / 2;
  if (focused) focused.focus({ preventScroll: true });
  if (focused instanceof HTMLTextAreaElement) focused.selectionStart = focused.value.length;
  const isText = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
  // One key must not replace many lines.
  if (flash && isText && !focused.value.includes('\n')) focused.select();
  (focused || (isTall && box.firstElementChild) || box).scrollIntoView({
    block: centred ? 'center' : 'nearest',
  });
  if (flash && !isTall) {
    const colour = getComputedStyle(box).getPropertyValue('--fw-accent-soft');
    box.animate([{ backgroundColor: colour, boxShadow: `0 0 0 4px ${colour}` }, {}], {
      duration: 1200,
      easing: 'ease-in',
    });
  }
}

function seek(session: Session, jump: Jump, frames: number): void {
  if (session.jump !== jump) return;
  const pointers = pointersAlong(jump.path);
  const nearest = pointers.findLast((pointer) => session.wrappers.has(pointer)) ?? '';
  const wrapper = session.wrappers.get(nearest)?.element;
  const mayStillCome = nearest !== pointers.at(-1) && jump.focus !== 'add' && frames > 0;
  const { otherwise } = jump;
  if (otherwise && nearest !== pointers.at(-1) && session.wrappers.has(toPointer(otherwise))) {
    session.goTo({ path: otherwise, focus: 'input' });
  } else if (mayStillCome) requestAnimationFrame(() => seek(session, jump, frames - 1));
  else {
    session.jump = undefined;
    if (wrapper) arrive(wrapper, jump);
  }
}

/** Scrolls to, and focuses, the field that the session was last asked for. */
export function GoToField({ root }: { root: Place }): null {
  const { session } = root;
  const jump = useWatch(root, () => session.jump);
  useLayoutEffect(() => {
    // Waits until React has attached the refs of this commit.
    if (jump) queueMicrotask(() => seek(session, jump, MOST_FRAMES));
  }, [session, jump]);
  return null;
}
