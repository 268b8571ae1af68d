/** Swaps each character that could steer a terminal, or reorder what it shows, for one that cannot. */
export function printable(text: string): string {
  return text.replace(/[\t\n]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}
