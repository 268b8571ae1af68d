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

/** Each Stack after all those that it leads to. It keeps its own stack, since a chain can be thousands long. */
function finishOrder(start: Resource, edgesOf: (stack: Resource) => Resource[], seen: Set<string>): Resource[] {
  if (seen.has(start.id)) return [];
  seen.add(start.id);
  const order: Resource[] = [];
  const open = [{ stack: start, edges: edgesOf(start) }];
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const stack = top.edges.pop();
    if (!stack) {
      order.push(top.stack);
      open.pop();
    } else if (!seen.has(stack.id)) {
      seen.add(stack.id);
      open.push({ stack, edges: edgesOf(stack) });
    }
  }
  return order;
}

/**
 * Kosaraju's strongly connected components, among the Stacks that one leads to and that have none yet: Stacks that
 * wait for each other map to the same id.
 */
function addComponents(start: Resource, workspace: ResourceIndex, components: Map<string, string>): void {
  const neededBy = new Map<string, Resource[]>();
  const needsOf = (stack: Resource): Resource[] => {
    const needs = prerequisitesOf(stack, workspace).flatMap(({ stack: one }) =>
      one && !components.has(one.id) ? one : [],
    );
    for (const { id } of needs) if (!neededBy.get(id)?.push(stack)) neededBy.set(id, [stack]);
    return needs;
  };
  const assigned = new Set<string>();
  for (const root of finishOrder(start, needsOf, new Set()).reverse()) {
    for (const { id } of finishOrder(root, (stack) => neededBy.get(stack.id) ?? [], assigned))
      components.set(id, root.id);
  }
}

/** Not `perWorkspace`: among loose manifests, each file finds its own nearest Stack of a name. */
const componentsByWorkspace = new WeakMap<ResourceIndex, Map<string, string>>();

/** Whether a Stack's prerequisite waits, directly or through others, for that Stack. */
export function closesCycle(stack: Resource, { stack: needed }: Prerequisite, workspace: ResourceIndex): boolean {
  const components = componentsByWorkspace.get(workspace) ?? new Map<string, string>();
  componentsByWorkspace.set(workspace, components);
  if (!components.has(stack.id)) addComponents(stack, workspace, components);
  return needed !== undefined && components.get(needed.id) === components.get(stack.id);
}
