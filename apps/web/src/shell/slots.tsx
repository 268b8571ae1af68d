import { type ComponentType, lazy } from 'react';

const eager = import.meta.glob<Record<string, ComponentType<never>>>(
  ['../form/resource-form.tsx', '../cluster/{cluster-controls,resource-cluster-bar,resource-status,status-dot}.tsx'],
  { eager: true },
);
const late = import.meta.glob<Record<string, ComponentType<object>>>([
  '../form/search/field-search.tsx',
  '../form/reference/kind-reference.tsx',
  '../form/preview-form.tsx',
  '../cluster/open-live-dialog.tsx',
]);
const Nothing = (): null => null;

export function slot<Props>(path: string, name: string): ComponentType<Props> {
  const load = late[path];
  const found = load ? lazy(async () => ({ default: (await load())[name] ?? Nothing })) : eager[path]?.[name];
  return (found ?? Nothing) as ComponentType<Props>;
}
