import { listAt, stringAt, type Value } from '@formwork/document';
import type { Hint, Hints } from '@formwork/schemas';
import { summaryOf, under } from '../../kit/hints.ts';
import { suggest, suggestComposites } from '../patches/suggest.ts';
import { DEFAULT_PATCH_TYPE } from '../patches/vocabulary.ts';

/** Such as `spec.region → region`. A provider's own prefixes are left out, and so is a target that is already shown. */
export function describePatch(patch: Value, { withTarget = true } = {}): string {
  const type = stringAt(patch, ['type']) ?? '';
  if (type === 'PatchSet') return `Patch set ${stringAt(patch, ['patchSetName']) ?? '…'}`;
  const pathAt = (holder: Value, field: string): string | undefined =>
    stringAt(holder, [field])?.replace(/^(spec\.for|status\.at)Provider\./, '');
  const sources = type.startsWith('Combine') ? listAt(patch, ['combine', 'variables']) : [patch];
  const from = sources.map((source) => pathAt(source, 'fromFieldPath') ?? '…').join(' + ');
  const end = (way: string): string => (type.includes(`${way}Environment`) ? 'environment ' : '');
  const transforms = listAt(patch, ['transforms']).map((transform) => stringAt(transform, ['type']));
  const target = withTarget ? ` → ${end('To')}${pathAt(patch, 'toFieldPath') ?? from}` : '';
  return summaryOf(`${end('From')}${from}${target}`, ...transforms);
}

const picked: Hint = { suggest };
const byType: Hint = { summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['type'])) };

const patchHints: Hints = {
  patches: { itemName: 'patch' },
  ...under('patches.*', {
    '': { common: ['type', 'fromFieldPath', 'toFieldPath'], summary: describePatch },
    type: { default: DEFAULT_PATCH_TYPE },
    fromFieldPath: { ...picked, label: 'From path' },
    toFieldPath: { ...picked, label: 'To path' },
    'combine.variables.*.fromFieldPath': picked,
    'transforms.*': byType,
  }),
};

const listHints: Hints = {
  ...under('resources.*', {
    '': {
      common: ['name', 'base', 'patches'],
      summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['base', 'kind'])),
    },
    ...patchHints,
    'patches.*.patchSetName': picked,
    'connectionDetails.*.fromFieldPath': picked,
    'readinessChecks.*.fieldPath': picked,
  }),
  ...under('patchSets.*', patchHints),
  ...under('environment', patchHints),
};

export const patchInputHints: Hints = {
  '': { common: ['resources'] },
  ...listHints,
  ...under('writeConnectionSecretToRef', patchHints),
};

export const compositionFormHints: Hints = under('spec', {
  'compositeTypeRef.*': { suggest: suggestComposites },
  // Crossplane 1's Resources mode has the same lists in the Composition's own `spec`.
  ...listHints,
});
