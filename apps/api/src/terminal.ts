/** Swaps each character that could steer a terminal, or reorder what it shows, for one that cannot. */
export function printable(text: string): string {
  return text.replace(/[\t\n]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}

/** The process is left to end by itself, so that a slow pipe gets everything. A reader that leaves early is no fault. */
export function print(text: string): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`formwork: Cannot write the report (${error.code}).`);
    process.exitCode = 2;
  });
  process.stdout.write(text);
}
