import { isMap, type Path, stringAt, type Value, type ValueMap, valueAt } from '@formwork/document';
import { memoize } from '@formwork/schemas';
import { type Found, walk, walkStrings } from '../../kit/walk.ts';
import { hasKind, PATCH_INPUT } from '../kinds.ts';
import { parseFieldPath } from './field-path.ts';
import { DEFAULT_PATCH_TYPE, PATCH_ROUTES, type Route } from './vocabulary.ts';

/** A field path, and the place in the document where it is written. */
export interface PathField {
  readonly path: Path;
  readonly text: string;
  /** Absent when the text is no field path. */
  readonly segments?: Path;
}

export interface Patch extends Found {
  readonly route: Route;
  readonly combines: boolean;
  readonly sources: readonly PathField[];
  /** With no `toFieldPath`, the source. */
  readonly target: PathField | undefined;
  /** Whether a `*` in the target stands for each entry. */
  readonly expands: boolean;
}

export interface Base {
  readonly path: Path;
  readonly value: ValueMap;
  /** The index of its step. */
  readonly step: number;
}

export interface ResourceTemplate extends Found {
  readonly name: string;
  /** Its own or else, as the same object, that of an earlier template of its name. */
  readonly base: Base | undefined;
  /** Those of a patch set stand in its place. */
  readonly patches: readonly Patch[];
}

/** The input of one function-patch-and-transform step, or the `spec` of a Composition in Crossplane 1's Resources mode. */
export interface PatchInput extends Found {
  readonly legacy: boolean;
  readonly step: number;
  readonly templates: readonly ResourceTemplate[];
  readonly patchSets: ReadonlyMap<string, readonly Patch[]>;
  readonly environmentPatches: readonly Patch[];
  readonly secretPatches: readonly Patch[];
}

export const within = ({ path, value }: Found, pattern: string): Found[] => walk(value, pattern, path);

export function pathFields({ path, value }: Found, pattern: string): PathField[] {
  return walkStrings(value, pattern, path).map((field) => {
    const parsed = parseFieldPath(field.value);
    return { path: field.path, text: field.value, ...(!('fault' in parsed) && { segments: parsed }) };
  });
}

export function patchType(patch: Value | undefined): string {
  return stringAt(patch, ['type']) || DEFAULT_PATCH_TYPE;
}

function readPatch(found: Found, routes: ReadonlyMap<string, Route>): Patch[] {
  const type = patchType(found.value);
  const route = routes.get(type);
  if (!route) return [];
  const combines = type.startsWith('Combine');
  const sources = pathFields(found, combines ? 'combine.variables.*.fromFieldPath' : 'fromFieldPath');
  const target = pathFields(found, 'toFieldPath')[0] ?? (combines ? undefined : sources[0]);
  return [{ ...found, route, combines, sources, target, expands: !combines && !!target?.text.includes('[*]') }];
}

function readInput(input: Found, step: number, legacy: boolean, bases: Map<string, Base>): PatchInput {
  const patchesAt = (owner: Found, pattern: string, routes: ReadonlyMap<string, Route>): Patch[] =>
    within(owner, pattern).flatMap((patch) => readPatch(patch, routes));
  const nameOf = ({ value }: Found): string => stringAt(value, ['name']) ?? '';

  const patchSets = new Map(
    within(input, 'patchSets.*').map((set) => [nameOf(set), patchesAt(set, 'patches.*', PATCH_ROUTES.composed)]),
  );
  const templates = within(input, 'resources.*').map((template): ResourceTemplate => {
    const name = nameOf(template) || `resource ${Number(template.path.at(-1)) + 1}`;
    const own = valueAt(template.value, ['base']);
    if (isMap(own)) bases.set(name, { path: [...template.path, 'base'], value: own, step });
    const patches = within(template, 'patches.*').flatMap((patch) =>
      patchType(patch.value) === 'PatchSet'
        ? (patchSets.get(stringAt(patch.value, ['patchSetName']) ?? '') ?? [])
        : readPatch(patch, PATCH_ROUTES.composed),
    );
    return { ...template, name, base: bases.get(name), patches };
  });
  return {
    ...input,
    legacy,
    step,
    templates,
    patchSets,
    environmentPatches: patchesAt(input, 'environment.patches.*', PATCH_ROUTES.environment),
    secretPatches: patchesAt(input, 'writeConnectionSecretToRef.patches.*', PATCH_ROUTES.secret),
  };
}

function read(object: ValueMap): PatchInput[] {
  const bases = new Map<string, Base>();
  if (hasKind(object, PATCH_INPUT)) return [readInput({ path: [], value: object }, 0, false, bases)];
  const { spec = null } = object;
  const mode = stringAt(spec, ['mode']) ?? (valueAt(spec, ['resources']) ? 'Resources' : 'Pipeline');
  if (mode === 'Resources') return [readInput({ path: ['spec'], value: spec }, 0, true, bases)];
  return walk(object, 'spec.pipeline.*.input')
    .filter(({ value }) => hasKind(value, PATCH_INPUT))
    .map((input) => readInput(input, Number(input.path[2]), false, bases));
}

/** The inputs of a Composition of any shape, in order. An input that stands alone gives itself. */
export const patchInputsOf = memoize((object: ValueMap): readonly PatchInput[] => read(object));

/** Each patch once, whether a resource uses it or not. */
export function patchesOf({ templates, patchSets, environmentPatches, secretPatches }: PatchInput): Patch[] {
  const used = templates.flatMap(({ patches }) => patches);
  return [...new Set([...[...patchSets.values()].flat(), ...used, ...environmentPatches, ...secretPatches])];
}
