import { stringAt, toPointer, valueAt } from '@formwork/document';
import { closest, listWords, type ObjectRule, type RuleContext } from '@formwork/schemas';
import { quote } from '@formwork/schemas/validation';
import { change } from '../../kit/quick-fixes.ts';
import { checkPath } from '../patches/check-paths.ts';
import { checkPatchTypes } from '../patches/check-types.ts';
import {
  brokenExpressions,
  type Fault,
  malformedPaths,
  missingSettings,
  transformsOf,
  unknownPatchSets,
} from '../patches/input-faults.ts';
import { type PatchInput, type PathField, patchInputsOf, pathFields } from '../patches/read-inputs.ts';
import { composedEnd, type End, patchUses } from '../patches/sides.ts';
import { patchRule } from './patch-rule.ts';

const inEachInput =
  <F extends Fault>(find: (input: PatchInput) => readonly F[]) =>
  ({ resource }: RuleContext): F[] =>
    patchInputsOf(resource.object).flatMap(find);

interface PathUse {
  readonly field: PathField;
  readonly end: End;
  readonly expands?: boolean;
}

/** A patch set may serve many kinds, so a path is reported once, for the first kind that lacks it. */
function deadEnds(uses: readonly PathUse[]): Fault[] {
  const faults = new Map<string, Fault>();
  for (const { field, end, expands } of uses) {
    const pointer = toPointer(field.path);
    const fault = !faults.has(pointer) && checkPath(field, end, expands);
    if (fault) faults.set(pointer, { path: field.path, ...fault });
  }
  return [...faults.values()];
}

export const patchRules: readonly ObjectRule[] = [
  patchRule(
    'patch-settings',
    'error',
    'A patch, transform, readiness check or connection detail has the fields that its `type` calls for.',
    inEachInput((input) => [
      ...missingSettings(input),
      ...transformsOf(input, 'match')
        .filter(
          ({ value }) =>
            stringAt(value, ['fallbackTo']) === 'Input' && (valueAt(value, ['fallbackValue']) ?? null) !== null,
        )
        .map(({ path }) => ({
          path: [...path, 'fallbackValue'],
          message: 'Choose fallbackTo: Input or a fallbackValue, not both.',
        })),
    ]),
  ),
  patchRule(
    'patch-set',
    'error',
    'Each `patchSetName` names a patch set of the same input.',
    inEachInput((input) =>
      unknownPatchSets(input).map(({ path, message, name }) => {
        const names = [...input.patchSets.keys()];
        const meant = closest(name, names);
        if (meant) return { path, message: `${message} Did you mean ${quote(meant)}?`, quickFix: change(path, meant) };
        return {
          path,
          message: `${message} ${names.length > 0 ? `Use ${listWords(names, 'or')}.` : 'Add it to patchSets.'}`,
        };
      }),
    ),
  ),
  patchRule('path-syntax', 'error', "A patch's field paths are well formed.", inEachInput(malformedPaths)),
  patchRule('transform-regex', 'error', "A transform's expressions are RE2.", inEachInput(brokenExpressions)),
  patchRule(
    'source-path',
    'warning',
    'A field that a patch, readiness check or connection detail reads is in the schema of its kind.',
    ({ resource, catalog }) =>
      deadEnds([
        ...patchUses(resource.object, catalog).flatMap(({ patch, from }) =>
          patch.sources.map((field) => ({ field, end: from })),
        ),
        ...patchInputsOf(resource.object)
          .flatMap(({ templates }) => templates)
          .flatMap((template) =>
            ['readinessChecks.*.fieldPath', 'connectionDetails.*.fromFieldPath']
              .flatMap((pattern) => pathFields(template, pattern))
              .map((field) => ({ field, end: composedEnd(template, catalog) })),
          ),
      ]),
  ),
  patchRule('target-path', 'warning', 'A field that a patch writes is in the schema of its kind.', (context) =>
    deadEnds(
      patchUses(context.resource.object, context.catalog).flatMap(({ patch: { target, expands, path }, to }) =>
        // With no toFieldPath the source's path is used, and the cure is to add one.
        target ? { field: { ...target, path: [...path, 'toFieldPath'] }, end: to, expands } : [],
      ),
    ),
  ),
  patchRule(
    'patch-type',
    'warning',
    "The type of a patch's source suits each transform and, after them, the target.",
    ({ resource, catalog }) => patchUses(resource.object, catalog).flatMap(checkPatchTypes),
  ),
];
