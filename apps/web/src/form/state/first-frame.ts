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

  get painted(): Promise<void> {
    this.#painted ??= afterPaint().then(() => {
      this.#room = Number.POSITIVE_INFINITY;
    });
    return this.#painted;
  }
}

export function useHasPlace(frame: FirstFrame | undefined): boolean {
  const [hasPlace, setHasPlace] = useState(() => frame?.takePlace() ?? true);
  useEffect(() => {
    if (!hasPlace) frame?.painted.then(() => setHasPlace(true));
  }, [frame, hasPlace]);
  return hasPlace;
}
