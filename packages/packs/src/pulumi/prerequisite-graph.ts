import type { Path } from '@formwork/document';
import type { Resource, ResourceIndex } from '@formwork/schemas';
import { walkStrings } from '../kit/walk.ts';
import { STACK } from './kinds.ts';

export interface Prerequisite {
  readonly path: Path;
  readonly name: string;
  /** Absent when the workspace does not hold it. */
  readonly stack: Resource | undefined;
}

export function prerequisitesOf(stack: Resource, workspace: ResourceIndex): Prerequisite[] {
  return walkStrings(stack.object, 'spec.prerequisites.*.name')
    .filter(({ value }) => value !== '')
    .map(({ path, value: name }) => ({
      path,
      name,
      stack: name === stack.name ? stack : workspace.find(STACK, name, stack.namespace),
    }));
}

/** Each node after all those that it leads to. It keeps its own stack, since a chain can be thousands long. */
function finishOrder(start: string, edges: ReadonlyMap<string, readonly string[]>, seen: Set<string>): string[] {
  if (seen.has(start)) return [];
  seen.add(start);
  const order: string[] = [];
  const open = [{ id: start, next: 0 }];
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const id = edges.get(top.id)?.[top.next++];
    if (id === undefined) {
      order.push(top.id);
      open.pop();
    } else if (!seen.has(id)) {
      seen.add(id);
      open.push({ id, next: 0 });
    }
  }
  return order;
}

/** Kosaraju's strongly connected components: Stacks that wait for each other map to the same id. */
function findComponents(workspace: ResourceIndex): ReadonlyMap<string, string> {
  const stacks = workspace.ofKind(STACK);
  const needs = new Map<string, string[]>();
  const neededBy = new Map(stacks.map(({ id }): [string, string[]] => [id, []]));
  for (const stack of stacks) {
    const ids = prerequisitesOf(stack, workspace).flatMap((prerequisite) => prerequisite.stack?.id ?? []);
    needs.set(stack.id, ids);
    for (const id of ids) neededBy.get(id)?.push(stack.id);
  }
  const [visited, assigned] = [new Set<string>(), new Set<string>()];
  const roots = stacks.flatMap(({ id }) => finishOrder(id, needs, visited)).reverse();
  return new Map(roots.flatMap((root) => finishOrder(root, neededBy, assigned).map((id) => [id, root])));
}

const components = new WeakMap<ResourceIndex, ReadonlyMap<string, string>>();

/** Whether a Stack's prerequisite waits, directly or through others, for that Stack. */
export function closesCycle(stack: Resource, { stack: needed }: Prerequisite, workspace: ResourceIndex): boolean {
  const component = components.get(workspace) ?? findComponents(workspace);
  components.set(workspace, component);
  return needed !== undefined && component.has(needed.id) && component.get(needed.id) === component.get(stack.id);
}
