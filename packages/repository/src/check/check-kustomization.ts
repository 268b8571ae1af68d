import { stringAt } from '@formwork/document';
import type { Catalog, Finding } from '@formwork/schemas';
import { checkBySchema, type Entry } from '@formwork/schemas/validation';
import { kustomizationKindOf } from '../kustomize/kinds.ts';
import { isInline } from '../kustomize/references.ts';

const checked = new WeakMap<Entry, { readonly catalog: Catalog; readonly findings: readonly Finding[] }>();

export function checkKustomization(entry: Entry, catalog: Catalog): readonly Finding[] {
  const known = checked.get(entry);
  const findings = known?.catalog === catalog ? known.findings : findFaults(entry, catalog);
  checked.set(entry, { catalog, findings });
  return findings;
}

function findFaults(entry: Entry, catalog: Catalog): Finding[] {
  const schema = catalog.get(kustomizationKindOf(entry.value))?.schema;
  return (schema ? checkBySchema(entry, schema) : []).map((finding) => {
    const { path } = finding;
    const location = path.length === 2 && path[0] === 'patches' ? stringAt(entry.value, path) : undefined;
    if (location === undefined) return finding;
    const key = isInline({ use: 'patch', field: path, location }) ? 'patch' : 'path';
    return {
      ...finding,
      severity: 'warning',
      message: `Only kustomize 4 and older take a string here. Put "${key}:" before it.`,
      quickFix: { title: `Write it as ${key}`, edits: [{ op: 'set', path, value: { [key]: location } }] },
    };
  });
}
