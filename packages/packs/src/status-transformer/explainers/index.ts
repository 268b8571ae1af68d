import { type Path, stringAt, type Value } from '@formwork/document';
import type { Block, ExplainContext, Explainer, Explanation, Phrase } from '@formwork/schemas';
import { COMPOSITION } from '../../crossplane/kinds.ts';
import { walkSteps } from '../../crossplane/steps.ts';
import { type Simulation, simulate } from '../engine/simulate.ts';
import { isStatusTransformation, STATUS_TRANSFORMATION } from '../vocabulary.ts';
import { drawEffects } from './draw-effects.ts';
import { drawHooks } from './draw-hooks.ts';
import { readObserved } from './read-observed.ts';
import { sampleObserved } from './sample-observed.ts';

function remarks({ hooks, succeeded }: Simulation, base: Path): Phrase[] {
  const link = { path: [...base, 'statusConditionHooks'] };
  const phrases: Phrase[] = [];
  if (!hooks.some(({ fired }) => fired)) phrases.push({ text: 'No hook fires, so nothing is set.', link });
  if (!succeeded) {
    const text = 'The function sets StatusTransformationSuccess to False, and the pipeline goes on.';
    phrases.push({ text, link, tone: 'bad' });
  }
  const capturesFromMany = hooks.some(
    ({ fired, matchers }) =>
      fired && matchers.some(({ selected, captures }) => selected.length > 1 && captures.size > 0),
  );
  if (capturesFromMany) {
    const text = 'The function tries resources in no fixed order, so it may capture from another than shown here.';
    phrases.push({ text, link, tone: 'warning' });
  }
  return phrases;
}

function outcome(input: Value, base: Path, text: string): Block[] {
  const reading = readObserved(text);
  if ('problem' in reading) return [{ type: 'sentences', sentences: [{ text: reading.problem, tone: 'bad' }] }];
  const simulation = simulate(input, reading.observed);
  const sentences = [
    ...remarks(simulation, base),
    ...reading.notes.map((note): Phrase => ({ text: note, tone: 'muted' })),
  ];
  const blocks =
    simulation.hooks.length > 0 ? [drawHooks(input, base, simulation.hooks), ...drawEffects(simulation, base)] : [];
  return sentences.length > 0 ? [...blocks, { type: 'sentences', sentences }] : blocks;
}

function simulator(input: Value, base: Path, title: string, { inputs }: ExplainContext): Explanation {
  const id = ['observed', ...base.filter((segment) => typeof segment === 'number')].join('-');
  const initial = sampleObserved(input);
  const field: Block = { type: 'input', id, label: 'Observed resources', format: 'yaml', initial };
  return { id, title, blocks: [field, ...outcome(input, base, stringAt(inputs, [id]) ?? initial)] };
}

const explainers: readonly Explainer[] = [
  {
    kinds: [STATUS_TRANSFORMATION],
    explain: (context) => [simulator(context.resource.object, [], 'Try the hooks', context)],
  },
  {
    kinds: [COMPOSITION],
    explain: (context) =>
      walkSteps(context.resource, 'input')
        .filter(({ value }) => isStatusTransformation(value))
        .map(({ path, value }) => {
          const step = stringAt(context.resource.object, [...path.slice(0, -1), 'step']);
          return simulator(value, path, `Try the hooks of ${step || 'this step'}`, context);
        }),
  },
];

export default explainers;
