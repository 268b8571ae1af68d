import { type Edit, type Path, stringAt, stringsAt, valueAt } from '@formwork/document';
import {
  type Action,
  type ActionContext,
  apiVersionOf,
  type GroupKind,
  QUANTITY_PATTERN,
  type Question,
} from '@formwork/schemas';
import { freeNameOf, newPart } from '../../kit/new-part.ts';
import { mayShareNamespace } from '../../kit/per-workspace.ts';
import { wholeNumber } from '../../kit/questions.ts';
import { numberAt, walk, walkStrings } from '../../kit/walk.ts';
import { AUTOSCALER, CLAIM, SCALABLE } from '../kinds.ts';
import { podsOf, runningContainers } from '../pods.ts';

const KEDA_SCALER: GroupKind = { group: 'keda.sh', kind: 'ScaledObject' };
const REPLICAS: Path = ['spec', 'replicas'];
const MOST_PODS = 10_000;

function isScaled({ resource, workspace }: ActionContext): boolean {
  return [...workspace.ofKind(AUTOSCALER), ...workspace.ofKind(KEDA_SCALER)].some(({ object, namespace }) => {
    const [kind = 'Deployment', name] = ['kind', 'name'].map((field) =>
      stringAt(object, ['spec', 'scaleTargetRef', field]),
    );
    return kind === resource.kind && name === resource.name && mayShareNamespace(namespace, resource.namespace);
  });
}

/** More pods could not start on other nodes, where they cannot mount the volume. */
function holdsOneNodesClaim({ resource, workspace }: ActionContext, specPath: Path): boolean {
  return walkStrings(valueAt(resource.object, specPath), 'volumes.*.persistentVolumeClaim.claimName').some(
    ({ value }) => {
      const claim = workspace.find(CLAIM, value, resource.namespace);
      return claim && !stringsAt(claim.object, ['spec', 'accessModes']).some((mode) => mode.endsWith('Many'));
    },
  );
}

const cpuQuestion: Question = {
  id: 'cpu',
  label: 'CPU request',
  help: 'Use is measured against this, so each container that has none gets it.',
  initial: '100m',
  check: (text) =>
    new RegExp(QUANTITY_PATTERN).test(text) && Number.parseFloat(text) > 0
      ? undefined
      : 'Give an amount of CPU, such as 100m or 0.5.',
};

function questionsFor(replicas: number): Question[] {
  const least = Math.max(replicas, 1);
  return [
    { id: 'min', label: 'Fewest pods', initial: String(least), check: wholeNumber(1, MOST_PODS) },
    {
      id: 'max',
      label: 'Most pods',
      initial: String(Math.max(least * 2, 5)),
      check: (text, answers) => wholeNumber(Number(answers.min) || 1, MOST_PODS)(text, answers),
    },
    {
      id: 'use',
      label: 'Target CPU use (%)',
      help: 'Pods are added while their average is above this share of what they request.',
      initial: '80',
      check: wholeNumber(1, 1000),
    },
  ];
}

export const autoscale: Action = {
  title: 'Autoscale',
  kinds: SCALABLE,
  offer(context) {
    const { id, object, kind, name = '' } = context.resource;
    const specPath = podsOf(context.resource)?.specPath;
    const replicas = valueAt(object, REPLICAS);
    // An autoscaler leaves alone what has been scaled to zero.
    if (!specPath || replicas === 0 || isScaled(context) || holdsOneNodesClaim(context, specPath)) return undefined;
    const unmeasured = runningContainers(object, specPath).filter(
      ({ value }) => walk(value, 'resources.*.cpu').length === 0,
    );
    const removal = replicas === undefined ? '' : ' Removes replicas here, or each apply would undo its work.';
    return {
      about: `Adds a HorizontalPodAutoscaler, which needs the cluster's metrics server.${removal}`,
      questions: [...questionsFor(numberAt(object, REPLICAS) ?? 1), ...(unmeasured.length > 0 ? [cpuQuestion] : [])],
      make({ min, max, use, cpu = '' }) {
        const target = { type: 'Utilization', averageUtilization: Number(use) };
        const spec = {
          scaleTargetRef: { apiVersion: apiVersionOf(context.resource), kind, name },
          minReplicas: Number(min),
          maxReplicas: Number(max),
          metrics: [{ type: 'Resource', resource: { name: 'cpu', target } }],
        };
        const edits = unmeasured.map(
          ({ path }): Edit => ({ op: 'set', path: [...path, 'resources', 'requests', 'cpu'], value: cpu }),
        );
        if (replicas !== undefined) edits.push({ op: 'remove', path: REPLICAS });
        return {
          adds: [newPart({ ...AUTOSCALER, version: 'v2' }, freeNameOf(AUTOSCALER, name, context), context, spec)],
          changes: edits.length > 0 ? [{ resourceId: id, edits }] : [],
        };
      },
    };
  },
};
