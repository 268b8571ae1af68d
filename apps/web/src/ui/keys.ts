/** Keys held together, in the order `Mod Alt Shift K`. `Mod` is Ctrl, or ⌘ on a Mac. */
export type Keys = string;

/** The shortcuts that a button names too. */
export const KEYS = {
  find: 'Mod P',
  searchFields: 'Mod K',
  undo: 'Mod Z',
  redo: 'Mod Shift Z',
  preview: 'Mod Enter',
  // Not Mod Shift Enter, which many people press in an editor to open a line.
  apply: 'Mod Alt Enter',
} as const;

export function formatKeys(keys: Keys): string {
  return keys.replace('Mod', /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl');
}
