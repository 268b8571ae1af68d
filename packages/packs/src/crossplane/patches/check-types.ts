import { isList, isMap, listAt, mapAt, type Path, stringAt, type Value, valueAt } from '@formwork/document';
import { listWords, type Schema } from '@formwork/schemas';
import { typeOf } from '@formwork/schemas/fields';
import { quote } from '@formwork/schemas/validation';
import { canConvert, targetType } from '../render/convert.ts';
import { sprintf } from '../render/go-format.ts';
import { OPEN, schemaAt } from './follow-path.ts';
import type { Fault } from './input-faults.ts';
import type { PatchUse } from './sides.ts';

/** One type that a value may have on its way through a patch. */
interface Flow {
  readonly schema: Schema;
  /** The number is an int64 to Go. A function receives every number as a float64. */
  readonly isInt?: boolean;
}

const STRING: Flow = { schema: { type: 'string' } };
const CONVERTED = new Map<string, Flow>([
  ['string', STRING],
  ['int64', { schema: { type: 'integer' }, isInt: true }],
  ['float64', { schema: { type: 'number' } }],
  ['bool', { schema: { type: 'boolean' } }],
  ['object', { schema: { type: 'object' } }],
  ['array', { schema: { type: 'array' } }],
]);

const isNumeric = ({ type }: Schema): boolean => type === 'integer' || type === 'number';

function flowOf(value: Value): Flow {
  if (value === null) return { schema: OPEN };
  if (isList(value) || isMap(value)) return { schema: { type: isList(value) ? 'array' : 'object' } };
  if (typeof value === 'string') return STRING;
  return { schema: { type: typeof value === 'boolean' ? 'boolean' : 'number' } };
}

function fits(given: Schema, wanted: Schema): boolean {
  if (!given.type) return true;
  if (wanted['x-kubernetes-int-or-string']) return given.type === 'string' || isNumeric(given);
  if (!wanted.type || (isNumeric(given) && isNumeric(wanted))) return true;
  if (given.type !== wanted.type) return false;
  const inner = ({ items, additionalProperties: values }: Schema): Schema | undefined =>
    items ?? (typeof values === 'object' ? values : undefined);
  const [from, to] = [inner(given), inner(wanted)];
  return !from || !to || fits(from, to);
}

/** A value of the flow's type, where it is a known scalar. */
function scalarOf({ schema, isInt }: Flow): Value | undefined {
  if (isNumeric(schema)) return isInt ? 1n : 1;
  return schema.type === 'string' ? 'text' : schema.type === 'boolean' ? true : undefined;
}

function checkFormat(path: Path, format: string | undefined, flows: readonly Flow[]): Fault[] {
  if (format === undefined) return [];
  const samples = flows.map(scalarOf);
  const result = sprintf(
    format,
    samples.map((sample) => sample ?? null),
  );
  if (/%!.?\((EXTRA|MISSING|BADINDEX|NOVERB)/.test(result)) {
    const values = flows.length === 1 ? 'its one value' : `its ${flows.length} values`;
    return [{ path, message: `This format's verbs do not match ${values}, so Go writes "%!" into the result.` }];
  }
  const [garbled] = /%![sdft]\((string|float64|int64|bool)=[^)]*\)/.exec(result) ?? [];
  if (!garbled) return [];
  const advice = garbled.includes('float64') ? 'The function reads every number as a float64. Use %v.' : 'Use %v.';
  return [{ path, message: `This format yields text such as ${garbled}. ${advice}` }];
}

/** Why a transform cannot take the flow. */
function refusal(type: string, settings: Value | undefined, { schema, isInt }: Flow): string | undefined {
  if (!schema.type) return undefined;
  const takes = (wanted: string): string =>
    `This transform takes ${wanted}, and gets a value of type ${typeOf(schema)}.`;
  if (type === 'math' && !isNumeric(schema)) return takes('a number');
  if ((type === 'map' || type === 'match') && schema.type !== 'string') {
    return `${takes('a string')} Convert it to a string first.`;
  }
  if (type === 'string' && stringAt(settings, ['type']) === 'Join' && schema.type !== 'array') return takes('a list');
  if (type === 'map' && isMap(settings)) {
    const unmapped = (schema.enum ?? []).filter((key) => typeof key === 'string' && !Object.hasOwn(settings, key));
    if (unmapped.length > 0) return `The step fails on ${listWords(unmapped.map(quote), 'and')}, which the map lacks.`;
  }
  if (type !== 'convert' || !CONVERTED.has(targetType(settings))) return undefined;
  const from = isNumeric(schema) ? (isInt ? 'int64' : 'float64') : schema.type.replace('boolean', 'bool');
  if (from !== 'object' && from !== 'array' && canConvert(from, settings)) return undefined;
  return `With this format, convert cannot make ${targetType(settings)} of a value of type ${typeOf(schema)}.`;
}

function resultsOf(type: string, settings: Value | undefined, flows: readonly Flow[]): readonly Flow[] {
  if (type === 'string') return [STRING];
  if (type === 'math') return flows.map(({ isInt }) => ({ schema: { type: 'number' }, isInt }));
  if (type === 'convert') return [CONVERTED.get(targetType(settings)) ?? { schema: OPEN }];
  if (type === 'map') return Object.values(mapAt(settings, [])).map(flowOf);
  if (type !== 'match') return [];
  const results = listAt(settings, ['patterns']).map((pattern) => flowOf(valueAt(pattern, ['result']) ?? null));
  const passesOn = stringAt(settings, ['fallbackTo']) === 'Input';
  return [...results, passesOn ? STRING : flowOf(valueAt(settings, ['fallbackValue']) ?? null)];
}

/** Follows the type of a patch's source through its transforms to its target. */
export function checkPatchTypes({ input, patch, from, to }: PatchUse): Fault[] {
  const sources = patch.sources.map(({ segments }): Flow => {
    const schema = schemaAt(from.schema, segments);
    return { schema, isInt: input.legacy && schema.type === 'integer' };
  });
  const format = ['combine', 'string', 'fmt'];
  const faults = patch.combines ? checkFormat([...patch.path, ...format], stringAt(patch.value, format), sources) : [];
  let flows: readonly Flow[] = patch.combines ? [STRING] : sources;

  for (const [index, transform] of listAt(patch.value, ['transforms']).entries()) {
    const path = [...patch.path, 'transforms', index];
    const type = stringAt(transform, ['type']) ?? '';
    const settings = valueAt(transform, [type]);
    const message = flows.map((flow) => refusal(type, settings, flow)).find(Boolean);
    if (message) return [...faults, { path, message }];
    if (type === 'string' && (stringAt(settings, ['type']) ?? 'Format') === 'Format') {
      faults.push(...checkFormat([...path, type, 'fmt'], stringAt(settings, ['fmt']), flows.slice(0, 1)));
    }
    flows = resultsOf(type, settings, flows);
  }

  const wanted = schemaAt(to.schema, patch.target?.segments, patch.expands);
  const misfit = flows.find(({ schema }) => !fits(schema, wanted));
  if (!misfit || !patch.target) return faults;
  const isScalar = scalarOf(misfit) !== undefined && scalarOf({ schema: wanted }) !== undefined;
  const message = `${patch.target.text} of ${to.name} is of type ${typeOf(wanted)}, and this patch gives it a value of type ${typeOf(misfit.schema)}.`;
  return [...faults, { path: patch.target.path, message: isScalar ? `${message} Add a convert transform.` : message }];
}
