import { useEffect, useState } from 'react';

const HIDDEN_TAB_WAIT_MS = 100;

/** Resolves once the next frame is on screen, so that follow-up work never delays a keystroke's echo. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden tab paints no frames.
    setTimeout(resolve, HIDDEN_TAB_WAIT_MS);
  });
}

/** False for a component's first frame, so that what matters less can wait for the form. */
export function useHasPainted(): boolean {
  const [painted, setPainted] = useState(false);
  useEffect(() => void afterPaint().then(() => setPainted(true)), []);
  return painted;
}
