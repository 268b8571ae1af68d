import type { Value } from '@formwork/document';
import type { GroupKind } from '@formwork/schemas';
import { hasKind } from '../crossplane/kinds.ts';

export const STATUS_TRANSFORMATION: GroupKind = {
  group: 'function-status-transformer.fn.crossplane.io',
  kind: 'StatusTransformation',
};

export function isStatusTransformation(value: Value | undefined): boolean {
  return hasKind(value, STATUS_TRANSFORMATION);
}

/** Each matcher type, with what it asks of the selected resources. */
export const MATCHER_TYPES: ReadonlyMap<string, string> = new Map([
  ['AllResourcesMatchAllConditions', 'Every resource matches every condition'],
  ['AllResourcesMatchAnyCondition', 'Every resource matches some condition'],
  ['AnyResourceMatchesAllConditions', 'Some resource matches every condition'],
  ['AnyResourceMatchesAnyCondition', 'Some resource matches some condition'],
]);
export const DEFAULT_MATCHER_TYPE = 'AllResourcesMatchAllConditions';

export const STATUSES: readonly string[] = ['True', 'False', 'Unknown'];
export const TARGETS: readonly string[] = ['Composite', 'CompositeAndClaim'];
export const EVENT_TYPES: readonly string[] = ['Normal', 'Warning'];

/** Crossplane sets these itself, and discards a function's. */
export const SYSTEM_CONDITIONS: readonly string[] = ['Ready', 'Synced', 'Healthy', 'UpToDate', 'Responsive'];

/** Observed resources with these keys stand for the composite, and for extra resources. */
export const COMPOSITE_KEY = '(composite)';
export const EXTRA_PREFIX = 'extra-resource.';
