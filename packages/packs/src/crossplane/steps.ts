import { stringAt, type Value, valueAt } from '@formwork/document';
import type { Resource } from '@formwork/schemas';
import { type Found, walk } from '../kit/walk.ts';
import { hasKind, PATCH_INPUT, pipelineHolder } from './kinds.ts';

/** The steps of a Composition or of any kind of operation or, with a pattern, the values there in each. */
export function walkSteps(resource: Resource, pattern?: string): Found[] {
  const holder = pipelineHolder(resource);
  return walk(valueAt(resource.object, holder), pattern ? `pipeline.*.${pattern}` : 'pipeline.*', holder);
}

/** Functions that report on resources or fetch data for later steps, and compose nothing. */
const BYSTANDERS = /auto-?ready|status-transformer|environment-?configs|extra-resources/;

export function composesNothing(step: Value): boolean {
  return BYSTANDERS.test(stringAt(step, ['input', 'apiVersion']) ?? stringAt(step, ['functionRef', 'name']) ?? '');
}

/** Whether a step may make or change resources in ways that cannot be read from its input. */
export function isOpaque(step: Value): boolean {
  return !composesNothing(step) && !hasKind(valueAt(step, ['input']), PATCH_INPUT);
}
