import { type Path, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import type { Resource } from '@formwork/schemas';
import { type Found, walk } from '../../kit/walk.ts';
import { ENVIRONMENT_INPUT, hasKind } from '../kinds.ts';
import { inputFaults } from '../patches/input-faults.ts';
import {
  type Patch,
  type PatchInput,
  type PathField,
  patchInputsOf,
  type ResourceTemplate,
} from '../patches/read-inputs.ts';
import { composesNothing } from '../steps.ts';
import { applyPatch, type PatchedObject, unpatched } from './apply-patch.ts';
import { type LoadedEnvironment, loadEnvironment } from './environment.ts';
import { PatchError } from './fields.ts';
import { withFloats, withInts } from './go-format.ts';

export interface Given {
  readonly composite: Value;
  /** The composed resources that exist, by their name in the Composition. */
  readonly observed: ReadonlyMap<string, Value>;
  readonly environmentConfigs: readonly Resource[];
}

/** A patch that wrote nothing: its source is unset or, with no source here, its resource does not exist yet. */
export interface IdlePatch {
  readonly patch: Patch;
  readonly unset?: PathField;
}

export interface Composed {
  readonly template: ResourceTemplate;
  readonly patched: PatchedObject;
  readonly idle: IdlePatch[];
  /** The required source whose absence keeps the resource from being created. */
  waitsFor?: PathField;
}

export type StepOutcome =
  /** `foreign` are the resources that it patches, but that a step which was not simulated makes. */
  | { readonly type: 'patched'; readonly count: number; readonly foreign: readonly string[] }
  | ({ readonly type: 'loaded' } & LoadedEnvironment)
  | { readonly type: 'failed'; readonly path: Path; readonly reason: string }
  | { readonly type: 'bystander' | 'opaque' | 'not-reached' };

export interface PipelineResult {
  readonly steps: { readonly step: Found; readonly outcome: StepOutcome }[];
  readonly resources: Map<string, Composed>;
  /** What patches write back to the composite. */
  readonly composite: PatchedObject;
  readonly environment: PatchedObject;
}

class StepFailure extends Error {
  readonly path: Path;

  constructor(path: Path, reason: string) {
    super(reason);
    this.path = path;
  }
}

function failingAt<T>(path: Path, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw error instanceof PatchError ? new StepFailure(path, `${error.message}.`) : error;
  }
}

const isRequired = ({ value }: Patch): boolean => stringAt(value, ['policy', 'fromFieldPath']) === 'Required';

function runInput(input: PatchInput, given: Given, run: PipelineResult): StepOutcome {
  const [fault] = inputFaults(input);
  if (fault) throw new StepFailure(fault.path, fault.message);
  const received = input.legacy ? withInts : withFloats;
  const composite = received(given.composite);
  run.environment.value = received(run.environment.value);

  const apply = (patch: Patch, observed: Value, composed: PatchedObject): PathField | undefined => {
    const [from, to] = patch.route;
    const source = from === 'composite' ? composite : from === 'composed' ? observed : run.environment.value;
    const target = to === 'composite' ? run.composite : to === 'composed' ? composed : run.environment;
    return failingAt(patch.path, () => applyPatch(patch, source, target));
  };
  for (const patch of input.environmentPatches) {
    const unset = apply(patch, null, run.environment);
    if (unset && isRequired(patch)) throw new StepFailure(unset.path, `${unset.text} is required, and not set.`);
  }

  const foreign: string[] = [];
  for (const template of input.templates) {
    const { name, base, patches } = template;
    if (!base) {
      if (!run.steps.some(({ outcome }) => outcome.type === 'opaque')) {
        throw new StepFailure(template.path, `${name} has no base, and no earlier step makes it.`);
      }
      foreign.push(name);
      continue;
    }
    const earlier = valueAt(template.value, ['base']) ? undefined : run.resources.get(name);
    if (earlier?.waitsFor) throw new StepFailure(template.path, `${name} has no base while it is held back.`);
    const composed: Composed = earlier ?? { template, patched: unpatched(withInts(base.value)), idle: [] };
    run.resources.set(name, composed);
    const exists = given.observed.has(name);
    const observed = received(given.observed.get(name) ?? null);
    for (const patch of patches) {
      const canRead = exists || patch.route[0] !== 'composed';
      const unset = canRead ? apply(patch, observed, composed.patched) : undefined;
      if (unset || !canRead) composed.idle.push({ patch, unset });
      if (unset && isRequired(patch) && !exists) {
        composed.waitsFor = unset;
        break;
      }
    }
  }
  return { type: 'patched', count: input.templates.length - foreign.length, foreign };
}

function runStep(step: Found, input: PatchInput | undefined, given: Given, run: PipelineResult): StepOutcome {
  if (run.steps.some(({ outcome }) => outcome.type === 'failed')) return { type: 'not-reached' };
  const settings = valueAt(step.value, ['input']);
  try {
    if (input) return runInput(input, given, run);
    if (!hasKind(settings, ENVIRONMENT_INPUT)) return { type: composesNothing(step.value) ? 'bystander' : 'opaque' };
    const state = { composite: given.composite, environment: run.environment.value };
    const environment = failingAt(step.path, () => loadEnvironment(settings, state, given.environmentConfigs));
    run.environment.value = environment.value;
    return { type: 'loaded', ...environment };
  } catch (error) {
    if (error instanceof StepFailure) return { type: 'failed', path: error.path, reason: error.message };
    throw error;
  }
}

/** One reconcile of a composite, by a Composition of any shape. Resources mode counts as one step. */
export function runPipeline(composition: ValueMap, given: Given): PipelineResult {
  const inputs = patchInputsOf(composition);
  const run: PipelineResult = { steps: [], resources: new Map(), composite: unpatched({}), environment: unpatched({}) };
  const steps = inputs[0]?.legacy ? inputs : walk(composition, 'spec.pipeline.*');
  for (const step of steps) {
    const input = inputs.find((each) => each.legacy || each.step === step.path.at(-1));
    run.steps.push({ step, outcome: runStep(step, input, given, run) });
  }
  return run;
}
