import { listAt, type Path, stringAt, valueAt } from '@formwork/document';
import { compileExpression } from '../../kit/compile-expression.ts';
import { decodeFault } from '../../kit/decode-fault.ts';
import { type Found, walkStrings } from '../../kit/walk.ts';
import { patchInputSchema } from '../schemas/patch-input.ts';
import { MAX_INDEX, parseFieldPath } from './field-path.ts';
import { type PatchInput, patchesOf, patchType, within } from './read-inputs.ts';

export interface Fault {
  readonly path: Path;
  readonly message: string;
}

type Needs = Readonly<Record<string, readonly string[]>>;

const READS = ['fromFieldPath'];
const COMBINES = ['combine', 'toFieldPath'];
const PATCH_NEEDS: Needs = {
  FromCompositeFieldPath: READS,
  ToCompositeFieldPath: READS,
  FromEnvironmentFieldPath: READS,
  ToEnvironmentFieldPath: READS,
  CombineFromComposite: COMBINES,
  CombineToComposite: COMBINES,
  CombineFromEnvironment: COMBINES,
  CombineToEnvironment: COMBINES,
  PatchSet: ['patchSetName'],
};
const PATCH_LISTS = ['resources.*', 'patchSets.*', 'environment', 'writeConnectionSecretToRef'];

/** The settings of each type of transform are in the field of its name. */
const TRANSFORM_NEEDS: Needs = Object.fromEntries(['map', 'match', 'math', 'string', 'convert'].map((t) => [t, [t]]));
const MATH_NEEDS: Needs = { Multiply: ['multiply'], ClampMin: ['clampMin'], ClampMax: ['clampMax'] };
const PATTERN_NEEDS: Needs = { literal: ['literal'], regexp: ['regexp'] };
const STRING_NEEDS: Needs = {
  Format: ['fmt'],
  Convert: ['convert'],
  TrimPrefix: ['trim'],
  TrimSuffix: ['trim'],
  Regexp: ['regexp'],
  Join: ['join'],
  Replace: ['replace'],
};
const DETAIL_NEEDS: Needs = {
  FromValue: ['value'],
  FromConnectionSecretKey: ['fromConnectionSecretKey'],
  FromFieldPath: ['fromFieldPath'],
};
const READINESS_NEEDS: Needs = {
  MatchString: ['fieldPath', 'matchString'],
  MatchInteger: ['fieldPath', 'matchInteger'],
  MatchCondition: ['matchCondition'],
  NonEmpty: ['fieldPath'],
  MatchTrue: ['fieldPath'],
  MatchFalse: ['fieldPath'],
};

function unmet({ path, value }: Found, needs: Needs, type = stringAt(value, ['type']) ?? ''): Fault[] {
  const isMissing = (field: string): boolean => {
    const given = valueAt(value, [field]) ?? null;
    return given === null || (given === '' && /Path$|Name$/.test(field));
  };
  const fields = Object.hasOwn(needs, type) ? (needs[type] ?? []) : [];
  return fields
    .filter(isMissing)
    .map((field) => ({ path: [...path, field], message: `The type ${type} needs ${field}.` }));
}

/** Each transform's settings, where they are those of its type. */
export function transformsOf(input: PatchInput, type: string): Found[] {
  return patchesOf(input)
    .flatMap((patch) => within(patch, 'transforms.*'))
    .filter(({ value }) => stringAt(value, ['type']) === type)
    .flatMap((transform) => within(transform, type));
}

/** The fields that a `type` calls for. */
export function missingSettings(input: PatchInput): Fault[] {
  const all = (found: readonly Found[], needs: Needs): Fault[] => found.flatMap((each) => unmet(each, needs));
  const isEmpty =
    listAt(input.value, ['resources']).length + listAt(input.value, ['environment', 'patches']).length === 0;
  return [
    ...(isEmpty ? [{ path: [...input.path, 'resources'], message: 'Add a resource or an environment patch.' }] : []),
    ...PATCH_LISTS.flatMap((owner) => within(input, `${owner}.patches.*`)).flatMap((patch) => [
      ...unmet(patch, PATCH_NEEDS, patchType(patch.value)),
      ...all(patchType(patch.value) === 'PatchSet' ? [] : within(patch, 'transforms.*'), TRANSFORM_NEEDS),
    ]),
    ...all(transformsOf(input, 'math'), MATH_NEEDS),
    ...all(transformsOf(input, 'string'), STRING_NEEDS),
    ...transformsOf(input, 'match').flatMap((match) => all(within(match, 'patterns.*'), PATTERN_NEEDS)),
    ...all(within(input, 'resources.*.connectionDetails.*'), DETAIL_NEEDS),
    ...all(within(input, 'resources.*.readinessChecks.*'), READINESS_NEEDS),
  ];
}

export function unknownPatchSets(input: PatchInput): (Fault & { readonly name: string })[] {
  return within(input, 'resources.*.patches.*').flatMap(({ path, value }) => {
    const name = stringAt(value, ['patchSetName']);
    if (patchType(value) !== 'PatchSet' || !name || input.patchSets.has(name)) return [];
    return { path: [...path, 'patchSetName'], name, message: `No patch set here is named ${JSON.stringify(name)}.` };
  });
}

export function malformedPaths(input: PatchInput): Fault[] {
  return patchesOf(input).flatMap(({ sources, target }) =>
    [...new Set([...sources, target])].flatMap((field): Fault | [] => {
      if (!field) return [];
      const parsed = parseFieldPath(field.text);
      if ('fault' in parsed) return { path: field.path, message: `This is no field path: ${parsed.fault}.` };
      const isTooFar = field === target && parsed.some((segment) => typeof segment === 'number' && segment > MAX_INDEX);
      return isTooFar ? { path: field.path, message: `A patch writes to no index above ${MAX_INDEX}.` } : [];
    }),
  );
}

export function brokenExpressions(input: PatchInput): Fault[] {
  const ofType = (type: string, pattern: string) => (found: Found) =>
    stringAt(found.value, ['type']) === type ? walkStrings(found.value, pattern, found.path) : [];
  return [
    ...transformsOf(input, 'string').flatMap(ofType('Regexp', 'regexp.match')),
    ...transformsOf(input, 'match')
      .flatMap((match) => within(match, 'patterns.*'))
      .flatMap(ofType('regexp', 'regexp')),
  ].flatMap(({ path, value }) => {
    const expression = compileExpression(value);
    return 'error' in expression
      ? { path, message: `This is not a valid regular expression: ${expression.error}.` }
      : [];
  });
}

/** Why the function refuses an input before it composes anything. */
export function inputFaults(input: PatchInput): Fault[] {
  const undecoded = input.legacy ? undefined : decodeFault(input.value, patchInputSchema, input.path);
  return [
    ...(undecoded ? [undecoded] : []),
    ...missingSettings(input),
    ...unknownPatchSets(input),
    ...brokenExpressions(input),
  ];
}
