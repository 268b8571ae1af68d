/** Keys for React. An explanation's parts have no identity but their place. */
export function numbered<Item>(items: readonly Item[]): [number, Item][] {
  return [...items.entries()];
}
