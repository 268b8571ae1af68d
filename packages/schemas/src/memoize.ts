const CAPACITY = 5000;

/** Computes once for each object, and keeps the result for as long as that object lives. */
export function memoize<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined) {
      result = compute(key);
      known.set(key, result);
    }
    return result;
  };
}

/** Computes once for each text. The oldest entry makes room, since a server sees rules and patterns without end. */
export function memoizeByText<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const result = known.get(text) ?? compute(text);
    known.set(text, result);
    if (known.size > CAPACITY) known.delete(known.keys().next().value ?? '');
    return result;
  };
}
