import { useEffect, useState } from 'react';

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

/** False until a frame has painted with `isReady`, so that what matters less can wait, briefly, for the form. */
export function useHasPainted(isReady = true): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    if (isReady) afterPaint().then(() => setPainted(true));
    const patience = setTimeout(() => setPainted(true), LONGEST_WAIT_MS);
    return () => clearTimeout(patience);
  }, [isReady]);
  return painted;
}
