import { useEffect, useState } from 'react';
import { lateComponents } from './late.tsx';

const HIDDEN_TAB_WAIT_MS = 100;
const LONGEST_WAIT_MS = 400;

/** Resolves once the next frame is on screen, so that follow-up work never delays a keystroke's echo. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden tab paints no frames.
    setTimeout(resolve, HIDDEN_TAB_WAIT_MS);
  });
}

/** False until a frame has painted with `isReady` and its late parts, so that what matters less can wait, briefly, for the form. */
export function useHasPainted(isReady: boolean): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    const wait = async (): Promise<void> => {
      await afterPaint();
      await lateComponents()?.then(afterPaint);
      setPainted(true);
    };
    if (isReady) wait();
    const patience = setTimeout(() => setPainted(true), LONGEST_WAIT_MS);
    return () => clearTimeout(patience);
  }, [isReady]);
  return painted;
}
