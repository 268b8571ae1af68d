import { valueAt } from '@formwork/document';
import type { Resource } from '@formwork/schemas';
import { type Found, walk } from '../kit/walk.ts';
import { pipelineHolder } from './kinds.ts';

/** The steps of a Composition or of any kind of operation or, with a pattern, the values there in each. */
export function walkSteps(resource: Resource, pattern?: string): Found[] {
  const holder = pipelineHolder(resource);
  return walk(valueAt(resource.object, holder), pattern ? `pipeline.*.${pattern}` : 'pipeline.*', holder);
}
