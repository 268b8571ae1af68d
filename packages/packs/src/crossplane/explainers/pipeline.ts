import { type Path, stringAt, valueAt } from '@formwork/document';
import {
  counted,
  type ExplainContext,
  type Explanation,
  type FlowBlock,
  type FlowNode,
  type Phrase,
  type Resource,
  sameKind,
} from '@formwork/schemas';
import { type Found, numberAt, walk } from '../../kit/walk.ts';
import { describeSelection } from '../hints/pipeline.ts';
import { COMPOSITION, CRON_OPERATION, pipelineHolder, WATCH_OPERATION } from '../kinds.ts';
import { patchInputsOf } from '../patches/read-inputs.ts';
import { walkSteps } from '../steps.ts';

function start(resource: Resource): FlowNode {
  const node = (text: string, path: Path, detail: string | undefined): FlowNode => ({
    id: 'start',
    text,
    link: { path },
    details: detail ? [{ text: detail, link: { path } }] : [],
  });
  const { object } = resource;
  if (sameKind(resource, COMPOSITION)) {
    const path = ['spec', 'compositeTypeRef'];
    return node(
      `Each ${stringAt(object, [...path, 'kind']) || 'composite'}`,
      path,
      stringAt(object, [...path, 'apiVersion']),
    );
  }
  if (sameKind(resource, CRON_OPERATION)) {
    return node('On schedule', ['spec', 'schedule'], stringAt(object, ['spec', 'schedule']));
  }
  if (!sameKind(resource, WATCH_OPERATION)) return node('Once, when created', ['spec'], undefined);
  return node('On a change', ['spec', 'watch'], describeSelection(valueAt(object, ['spec', 'watch'])));
}

function end(resource: Resource): FlowNode {
  const holder = pipelineHolder(resource);
  const link = { path: [...holder, 'pipeline'] };
  if (sameKind(resource, COMPOSITION)) return { id: 'end', text: 'Composed resources are applied', link };
  const path = [...holder, 'retryLimit'];
  const limit = numberAt(resource.object, path) ?? 5;
  const retries: Phrase =
    limit > 0
      ? { text: `Gives up after ${counted(limit, 'failure')}`, link: { path } }
      : { text: 'Fails before its first run', link: { path }, tone: 'bad' };
  return { id: 'end', text: 'Changes are applied', link, details: [retries] };
}

function stepNode({ path, value }: Found, index: number): FlowNode {
  const functionName = stringAt(value, ['functionRef', 'name']);
  const inputKind = stringAt(value, ['input', 'kind']);
  const functionLink = { path: [...path, 'functionRef', 'name'] };
  return {
    id: `step-${index}`,
    text: `${index + 1}. ${stringAt(value, ['step']) || 'Unnamed step'}`,
    link: { path: [...path, 'step'] },
    details: [
      functionName
        ? { text: functionName, link: functionLink }
        : { text: 'No function', link: functionLink, tone: 'bad' },
      ...(inputKind ? [{ text: `Input: ${inputKind}`, link: { path: [...path, 'input'] } }] : []),
    ],
  };
}

/** What Crossplane fetches for a step, a line each. */
function supplies(step: Found): Phrase[] {
  const lines = (pattern: string, describe: (found: Found) => Omit<Phrase, 'link'>): Phrase[] =>
    walk(step.value, pattern, step.path).map((found) => ({ ...describe(found), link: { path: found.path } }));
  const named = ({ value }: Found, field: string): string => stringAt(value, [field]) || 'Unnamed';
  return [
    ...lines('requirements.requiredResources.*', (found) => {
      const all = !valueAt(found.value, ['name']) && !valueAt(found.value, ['matchLabels']);
      return { text: `${named(found, 'requirementName')}: ${all ? 'every ' : ''}${describeSelection(found.value)}` };
    }),
    ...lines('requirements.requiredSchemas.*', (found) => ({
      text: `${named(found, 'requirementName')}: schema of ${named(found, 'kind')}`,
    })),
    ...lines('credentials.*', (found) => {
      const [namespace = '', name] = ['namespace', 'name'].map((part) => stringAt(found.value, ['secretRef', part]));
      return name && stringAt(found.value, ['source']) === 'Secret'
        ? { text: `${named(found, 'name')}: Secret ${namespace}/${name}` }
        : { text: `${named(found, 'name')}: no Secret, so nothing is passed`, tone: 'warning' };
    }),
  ];
}

export function explainPipeline({ resource }: ExplainContext): Explanation[] {
  const steps = walkSteps(resource);
  // "What it composes" says all of a lone patch step, and its picture would only push that out of view.
  const isLonePatchStep = steps.length === 1 && patchInputsOf(resource.object).length === 1;
  if (steps.length === 0 || (isLonePatchStep && sameKind(resource, COMPOSITION))) return [];
  const nodes = [start(resource), ...steps.map(stepNode), end(resource)];
  const edges: FlowBlock['edges'][number][] = nodes.slice(1).map(({ id }, i) => ({ from: nodes[i]?.id ?? '', to: id }));
  for (const [index, step] of steps.entries()) {
    const details = supplies(step);
    if (details.length === 0) continue;
    nodes.push({ id: `supplies-${index}`, text: 'Fetched first', link: { path: step.path }, tone: 'muted', details });
    edges.push({ from: `supplies-${index}`, to: `step-${index}` });
  }
  return [{ id: 'pipeline', title: 'The pipeline', blocks: [{ type: 'flow', nodes, edges }] }];
}
