import { isList, isMap, mapAt, type Value, type ValueMap } from '@formwork/document';
import type { Explainer } from '@formwork/schemas';
import { explainPlacement } from '../../kit/placement/explain-placement.ts';
import type { Pod } from '../../kit/placement/judge-node.ts';

/** Schemas and reports name these fields without being pods. */
const PASSED_OVER = new Set(['openAPIV3Schema', 'managedFields', 'status']);

function isPod(value: ValueMap): boolean {
  const labels = Object.values(mapAt(value, ['nodeSelector']));
  return (
    (labels.length > 0 && labels.every((label) => typeof label !== 'object')) ||
    ['nodeAffinity', 'podAffinity', 'podAntiAffinity'].some(
      (kind) => Object.keys(mapAt(value, ['affinity', kind])).length > 0,
    ) ||
    (isList(value.tolerations) && value.tolerations.some(isMap))
  );
}

/** The places, at any depth, that say where a pod may run. */
function findPods(root: Value): Pod[] {
  const pods: Pod[] = [];
  const path: (string | number)[] = [];
  const visit = (value: Value): void => {
    if (isMap(value) && isPod(value)) pods.push({ path: [...path], spec: value });
    for (const [key, child] of isList(value) ? value.entries() : isMap(value) ? Object.entries(value) : []) {
      if (typeof child !== 'object' || PASSED_OVER.has(String(key))) continue;
      path.push(key);
      visit(child);
      path.pop();
    }
  };
  visit(root);
  return pods;
}

export const placement: Explainer = {
  explain(context) {
    const pods = findPods(context.resource.object);
    return pods.map((pod, index) =>
      explainPlacement(pod, pods.length > 1 ? `pod ${index + 1} of ${pods.length}` : 'the pod', context),
    );
  },
};
