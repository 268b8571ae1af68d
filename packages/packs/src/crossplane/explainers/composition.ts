import { stringAt, type Value, valueAt } from '@formwork/document';
import {
  type Block,
  counted,
  type ExplainContext,
  type Explanation,
  identify,
  listWords,
  type Phrase,
} from '@formwork/schemas';
import { at } from '../../kit/phrases.ts';
import { readPasted } from '../../kit/read-pasted.ts';
import { ENVIRONMENT_CONFIG, RESOURCE_NAME_ANNOTATION } from '../kinds.ts';
import { patchInputsOf } from '../patches/read-inputs.ts';
import { COMPOSITE_TYPE } from '../patches/sides.ts';
import { type PipelineResult, runPipeline } from '../render/run-pipeline.ts';
import { walkSteps } from '../steps.ts';
import { asObserved, chooseComposite } from './composites.ts';
import { drawComposed, drawValues } from './draw-composed.ts';

const OBSERVED = 'existing';

function describeOutcome({ step, outcome }: PipelineResult['steps'][number]): Phrase {
  switch (outcome.type) {
    case 'patched': {
      const text = `Composes or patches ${counted(outcome.count, 'resource')}.`;
      if (outcome.foreign.length === 0) return at(step.path, text, { tone: 'good' });
      const foreign = `Its patches to ${listWords(outcome.foreign, 'and')} cannot be simulated without a base.`;
      return at(step.path, outcome.count > 0 ? `${text} ${foreign}` : foreign, { tone: 'warning' });
    }
    case 'loaded': {
      const names = outcome.loaded.map(({ name = '' }) => name);
      const text = `Loads ${names.length > 0 ? listWords(names, 'and') : 'no EnvironmentConfig'} into the environment.`;
      const [missing] = outcome.missing;
      if (missing === undefined) return at(step.path, text, { tone: 'good' });
      const path = [...step.path, 'input', 'spec', 'environmentConfigs', missing];
      return at(path, `${text} One that it asks for is in no open file, so its values are missing here.`, {
        tone: 'warning',
      });
    }
    case 'failed':
      return at(outcome.path, `Fails, so nothing is composed: ${outcome.reason}`, { tone: 'bad' });
    case 'opaque':
      return at(step.path, 'Cannot be simulated. What it adds or changes is not shown.', { tone: 'warning' });
    case 'bystander':
      return at(step.path, 'Not simulated. It composes nothing.', { tone: 'muted' });
    case 'not-reached':
      return at(step.path, 'Not reached.', { tone: 'muted' });
  }
}

function drawSteps({ steps }: PipelineResult): Block {
  const rows = steps.map((each) => {
    const { path, value } = each.step;
    const name = path.length === 1 ? 'Resources mode' : stringAt(value, ['step']) || 'Unnamed step';
    return [at(path, name), describeOutcome(each)];
  });
  return { type: 'table', columns: ['Step', 'Outcome'], rows };
}

function readExisting(text: string): { observed: Map<string, Value>; problem?: string } {
  const pasted = readPasted(text);
  if ('problem' in pasted) return { observed: new Map(), problem: pasted.problem };
  const nameOf = (value: Value): string => stringAt(value, ['metadata', 'annotations', RESOURCE_NAME_ANNOTATION]) ?? '';
  const observed = new Map(pasted.values.map((value) => [nameOf(value), value]));
  const problem = `An object with no ${RESOURCE_NAME_ANNOTATION} annotation is left out.`;
  return observed.delete('') ? { observed, problem } : { observed };
}

/** Shows what a Composition makes of one composite. */
export function explainComposition(context: ExplainContext): Explanation[] {
  const { resource, workspace, inputs, catalog } = context;
  const key = identify(valueAt(resource.object, COMPOSITE_TYPE));
  const patchInputs = patchInputsOf(resource.object);
  const heading = { id: 'compose', title: 'What it composes' };
  if (!key || patchInputs.length + walkSteps(resource).length === 0) return [];
  const environmentConfigs = workspace.ofKind(ENVIRONMENT_CONFIG);
  if (patchInputs.length === 0) {
    const text = 'These steps cannot be simulated: Formwork composes only with function-patch-and-transform.';
    return [
      { ...heading, blocks: [{ type: 'sentences', sentences: [at(['spec', 'pipeline'], text, { tone: 'muted' })] }] },
    ];
  }

  const choice = chooseComposite(key, context);
  if (!choice.composite) return [{ ...heading, blocks: choice.blocks }];
  const composite = asObserved(choice.composite, catalog?.get(key));
  const { observed, problem } = readExisting(stringAt(inputs, [OBSERVED]) ?? '');
  const run = runPipeline(resource.object, { composite, observed, environmentConfigs });
  const failed = run.steps.some(({ outcome }) => outcome.type === 'failed');
  const blocks: Block[] = [...choice.blocks, { type: 'verdict', object: choice.composite }, drawSteps(run)];
  const composed = failed ? [] : [...run.resources.values()].map((each) => drawComposed(each, composite));

  const patches = patchInputs.flatMap(({ templates }) => templates).flatMap((template) => template.patches);
  const readsBack = patches.some(({ route }) => route[0] === 'composed');
  const placeholder = 'Paste the output of kubectl get -o yaml, to run the patches that read from them.';
  const back: Block[] = readsBack
    ? [{ type: 'input', id: OBSERVED, label: 'Composed resources that exist', format: 'yaml', placeholder }]
    : [];
  if (problem) back.push({ type: 'sentences', sentences: [{ text: problem, tone: 'bad' }] });
  if (!failed && run.composite.origins.size > 0) back.push(drawValues(run.composite));
  const written = back.length > 0 ? [{ id: 'written-back', title: 'Written back to the composite', blocks: back }] : [];
  return [{ ...heading, blocks }, ...composed, ...written];
}
