import { isMap, type Value, type ValueMap } from '@formwork/document';

const TEXT_MAP: ValueMap = { type: 'object', additionalProperties: { type: 'string' } };
const AMOUNTS: ValueMap = { type: 'object', additionalProperties: { type: ['string', 'number'], format: 'quantity' } };
const RESOURCES: ValueMap = { type: 'object', properties: { requests: AMOUNTS, limits: AMOUNTS } };

/** The schema of what nearly every chart means by a name, if the examples bear that out. */
export function usualShape(name: string, examples: readonly Value[]): ValueMap | undefined {
  if (!examples.every(isMap)) return undefined;
  const entries = examples.flatMap((example) => Object.entries(example));
  if (/(labels|annotations|nodeSelector)$/i.test(name) && examples.length > 0)
    return entries.every(([, value]) => typeof value === 'string') ? TEXT_MAP : undefined;
  const isCompute = name === 'resources' && entries.every(([key]) => key === 'requests' || key === 'limits');
  return isCompute && examples.length > 0 ? RESOURCES : undefined;
}
