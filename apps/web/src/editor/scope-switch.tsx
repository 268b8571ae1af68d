import { SegmentedControl } from '@mantine/core';
import type { ReactElement } from 'react';

/** How much a viewer shows. */
export type Scope = 'resource' | 'file' | 'target';

const SCOPES: { value: Scope; label: string }[] = [
  { value: 'resource', label: 'Resource' },
  { value: 'file', label: 'File' },
  { value: 'target', label: 'Target' },
];

export function ScopeSwitch({ scope, onChange }: { scope: Scope; onChange(scope: Scope): void }): ReactElement {
  return (
    <SegmentedControl
      size="xs"
      flex="none"
      aria-label="How much to show"
      transitionDuration={0}
      withItemsBorders={false}
      data={SCOPES}
      value={scope}
      onChange={onChange}
    />
  );
}
