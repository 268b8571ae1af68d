import type { Resource, ResourceIndex } from '@formwork/schemas';

/** Works something out once for a workspace, so that a rule's time does not grow with the square of its objects. */
export function perWorkspace<T>(compute: (workspace: ResourceIndex) => T): (workspace: ResourceIndex) => T {
  const known = new WeakMap<readonly Resource[], T>();
  return (workspace) => {
    const result = known.get(workspace.all) ?? compute(workspace);
    known.set(workspace.all, result);
    return result;
  };
}

/** An absent namespace matches any: it is settled only when the object is applied. */
export function mayShareNamespace(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}

/** Items by key and namespace. A look-up follows `mayShareNamespace`, and scans nothing. */
export class NamespacedGroups<T> {
  readonly #groups = new Map<string, { all: T[]; byNamespace: Map<string | undefined, T[]> }>();

  add(key: string, namespace: string | undefined, item: T): void {
    const group = this.#groups.get(key) ?? { all: [], byNamespace: new Map<string | undefined, T[]>() };
    this.#groups.set(key, group);
    group.all.push(item);
    if (!group.byNamespace.get(namespace)?.push(item)) group.byNamespace.set(namespace, [item]);
  }

  #lists(key: string, namespace: string | undefined): (readonly T[])[] {
    const group = this.#groups.get(key);
    const lists =
      namespace === undefined ? [group?.all] : [namespace, undefined].map((each) => group?.byNamespace.get(each));
    return lists.map((list) => list ?? []);
  }

  count(key: string, namespace: string | undefined): number {
    return this.#lists(key, namespace).reduce((sum, list) => sum + list.length, 0);
  }

  get(key: string, namespace: string | undefined, most = Infinity): T[] {
    return this.#lists(key, namespace).flatMap((list) => list.slice(0, most));
  }
}
