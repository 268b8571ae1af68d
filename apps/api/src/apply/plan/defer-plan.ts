import { parseFile } from '@formwork/document';
import type { Finding } from '@formwork/schemas';
import type { Item } from '../prepare/read-document.ts';
import { clusterFinding } from '../report/refusal.ts';
import type { Plan, PlanOptions } from './plan-item.ts';

/** Checks offline what the server cannot check yet, so that a plain mistake stops the bundle before its first write. */
export async function deferPlan({ item, report }: Plan, awaited: Item, options: PlanOptions): Promise<Plan> {
  const errors = await checkOffline(item, options);
  const { kind, name } = awaited.identity;
  const message = `The server cannot check this until ${kind} ${name} is applied, so it was only checked against its schema. It is dry-run before it is written.`;
  const findings = [...errors, clusterFinding('info', 'deferred', [], message)];
  return { item, awaits: awaited, report: { ...report, state: errors.length > 0 ? 'refused' : 'deferred', findings } };
}

async function checkOffline(item: Item, options: PlanOptions): Promise<Finding[]> {
  const definition = await options.definitionOf(item);
  if (!definition) return [];
  const { createValidator } = await import('@formwork/schemas/validation');
  const files = [{ name: 'bundle', parsed: parseFile(item.document.yaml) }];
  const reports = await createValidator({ packs: options.packs, rules: [] }).validate(files, {
    definitions: [definition],
  });
  return reports
    .flatMap((report) => report.findings)
    .filter(({ severity, source }) => severity === 'error' && (source === 'schema' || source === 'cel'))
    .map(({ severity, source, code, path, message }) => ({ severity, source, code, path, message }));
}
