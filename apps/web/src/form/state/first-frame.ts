import { useEffect, useState } from 'react';
import { afterPaint } from '../../ui/after-paint.ts';

const SCREENFUL = 16;

/** Lets a form's first frame hold only the fields at its top. The rest follow as soon as that has painted. */
export class FirstFrame {
  #room = SCREENFUL;
  #painted: Promise<void> | undefined;

  /** Fields render from top to bottom, so those that get a place are the ones in sight. */
  takePlace(): boolean {
    void this.painted;
    return this.#room-- > 0;
  }

  get hasPainted(): boolean {
    return this.#room === Number.POSITIVE_INFINITY;
  }

  get painted(): Promise<void> {
    this.#painted ??= afterPaint().then(() => {
      this.#room = Number.POSITIVE_INFINITY;
    });
    return this.#painted;
  }
}

function useWait(frame: FirstFrame | undefined, needsNoWait: (frame: FirstFrame) => boolean): boolean {
  const [isOver, setOver] = useState(() => !frame || needsNoWait(frame));
  useEffect(() => {
    if (!isOver) frame?.painted.then(() => setOver(true));
  }, [frame, isOver]);
  return isOver;
}

export function useHasPlace(frame: FirstFrame | undefined): boolean {
  return useWait(frame, (first) => first.takePlace());
}

/** For what is not seen at first, such as the buttons that appear under the pointer. */
export function useIsPastFirstFrame(frame: FirstFrame | undefined): boolean {
  return useWait(frame, (first) => first.hasPainted);
}
