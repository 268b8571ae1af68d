import { type Path, stringAt, type Value, valueAt } from '@formwork/document';
import type { Block, ExplainContext, Explainer, Explanation, Phrase } from '@formwork/schemas';
import { COMPOSITION } from '../../crossplane/kinds.ts';
import { walkSteps } from '../../crossplane/steps.ts';
import { at } from '../../kit/phrases.ts';
import { isSet, walk } from '../../kit/walk.ts';
import { type Simulation, simulate } from '../engine/simulate.ts';
import { isStatusTransformation, STATUS_TRANSFORMATION } from '../vocabulary.ts';
import { drawEffects } from './draw-effects.ts';
import { drawHooks } from './draw-hooks.ts';
import { readObserved } from './read-observed.ts';
import { sampleObserved } from './sample-observed.ts';

function ownCondition({ failure }: Simulation, base: Path): Phrase[] {
  const name = 'StatusTransformationSuccess';
  if (!failure) return [at(base, `The function sets ${name}=True, with the reason Available.`, { tone: 'good' })];
  const { reason, path, message } = failure;
  const effect = reason === 'InputFailure' ? 'It runs no hook, and the pipeline goes on.' : 'The pipeline goes on.';
  const text = `The function sets ${name}=False, with the reason ${reason}. ${message} ${effect}`;
  return [at([...base, ...path], text, { tone: 'bad' })];
}

/** Where the function's README leads people to expect what its code does not do. */
function readmeCaveats(input: Value, { hooks }: Simulation, base: Path): Phrase[] {
  const bare = walk(input, 'statusConditionHooks.*', base).find(({ value }) => !isSet(valueAt(value, ['matchers'])));
  const [outdated] = walk(input, 'statusConditionHooks.*.matchers.*.resourceKey', base);
  const statusless = hooks.some(({ matchers }) =>
    matchers.some(({ trials }) => trials.some(({ found, differs }) => differs === 'status' && found.status === '')),
  );
  const caveats: [Path | undefined, string][] = [
    [bare?.path, 'shows hooks with no matchers, but its code never fires one'],
    [outdated?.path, 'shows resourceKey and condition, but its code takes only the lists resources and conditions'],
    [
      statusless ? base : undefined,
      'says that a missing condition is Unknown, but that holds only once the resource has a status',
    ],
  ];
  return caveats.flatMap(([path, text]) =>
    path ? at(path, `The function's README ${text}.`, { tone: 'warning' }) : [],
  );
}

function remarks({ hooks, failure }: Simulation, base: Path): Phrase[] {
  const link = { path: [...base, 'statusConditionHooks'] };
  const phrases: Phrase[] = [];
  if (failure?.reason !== 'InputFailure' && !hooks.some(({ fired }) => fired)) {
    phrases.push({ text: 'No hook fires, so nothing is set.', link });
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

function outcome(input: Value, base: Path, text: string, holder: Value): Block[] {
  const reading = readObserved(text, input, holder);
  if ('problem' in reading) return [{ type: 'sentences', sentences: [{ text: reading.problem, tone: 'bad' }] }];
  const simulation = simulate(input, reading.observed);
  const sentences = [
    ...ownCondition(simulation, base),
    ...remarks(simulation, base),
    ...readmeCaveats(input, simulation, base),
    ...reading.notes.map((note): Phrase => ({ text: note, tone: 'muted' })),
  ];
  const blocks =
    simulation.hooks.length > 0 ? [drawHooks(input, base, simulation.hooks), ...drawEffects(simulation, base)] : [];
  return [...blocks, { type: 'sentences', sentences }];
}

function simulator(input: Value, base: Path, title: string, { inputs, resource }: ExplainContext): Explanation {
  const id = ['observed', ...base.filter((segment) => typeof segment === 'number')].join('-');
  const initial = sampleObserved(input);
  const field: Block = { type: 'input', id, label: 'Observed resources', format: 'yaml', initial };
  return { id, title, blocks: [field, ...outcome(input, base, stringAt(inputs, [id]) ?? initial, resource.object)] };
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
