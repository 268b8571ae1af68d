import type { Catalog } from '../catalog/create-catalog.ts';
import type { KindKey } from '../model/kind.ts';

interface WatchedCatalog {
  readonly catalog: Catalog;
  /** Whether another catalog gives the same answer to every question that this one was asked. */
  readonly holdsFor: (other: Catalog) => boolean;
}

/** Lets findings outlive a change to some unrelated kind, such as each keystroke in a CRD. */
export function watchCatalog(catalog: Catalog): WatchedCatalog {
  const answers: ((other: Catalog) => boolean)[] = [];
  let lastKey: KindKey | undefined;
  const ask = <T>(question: (asked: Catalog) => readonly T[]): readonly T[] => {
    const answer = question(catalog);
    answers.push((other) => {
      const again = question(other);
      return again.length === answer.length && again.every((item, i) => item === answer[i]);
    });
    return answer;
  };
  return {
    catalog: {
      get(key) {
        const answer = catalog.get(key);
        // Nearly every question is for the object's own kind.
        if (key !== lastKey) answers.push((other) => other.get(key) === answer);
        lastKey = key;
        return answer;
      },
      inGroup: (group) => ask((asked) => asked.inGroup(group)),
      all: () => [...ask((asked) => asked.all())],
    },
    holdsFor: (other) => answers.every((holds) => holds(other)),
  };
}
