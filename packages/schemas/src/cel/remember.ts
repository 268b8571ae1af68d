const CAPACITY = 5000;

/** Caches by text. The oldest entry makes room, since a server sees rules and patterns without end. */
export function remember<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const result = known.get(text) ?? compute(text);
    known.set(text, result);
    if (known.size > CAPACITY) known.delete(known.keys().next().value ?? '');
    return result;
  };
}
