import { parseFile } from '@formwork/document';
import { packs } from '@formwork/packs';
import { type Finding, kindId } from '@formwork/schemas';
import { isNamespace } from '../prepare/order-items.ts';
import type { Item } from '../prepare/read-document.ts';
import { clusterFinding, Refusal } from '../report/refusal.ts';
import type { Plan, PlanOptions } from './plan-item.ts';

/** The plan of the Namespace or definition whose absence, or older version, may be why the cluster refused this one. */
export function awaitedBy({ item, report, failure }: Plan, foundations: readonly Plan[]): Plan | undefined {
  if (!failure) return undefined;
  if (failure instanceof Refusal && failure.isMissingNamespace) {
    return foundations.find(
      (other) => isNamespace(other.item) && other.item.identity.name === report.object?.namespace,
    );
  }
  const definer = foundations.find((other) =>
    other.item.defines.some((kind) => kindId(kind) === kindId(item.identity)),
  );
  if (failure instanceof Refusal)
    return failure.status !== 403 && definer?.report.action !== 'none' ? definer : undefined;
  return failure.finding.code === 'cluster/unknown-kind' ? definer : undefined;
}

/** Checks offline what the server cannot check yet, so that a plain mistake stops the bundle before its first write. */
export async function deferPlan({ item, report }: Plan, awaited: Item, options: PlanOptions): Promise<Plan> {
  const errors = await checkOffline(item, options);
  const { kind, name } = awaited.identity;
  const message = `The server cannot check this until ${kind} ${name} is applied, so it was only checked against its schema. It is dry-run before it is written.`;
  const findings = [...errors, clusterFinding('info', 'deferred', [], message)];
  return { item, report: { ...report, state: errors.length > 0 ? 'refused' : 'deferred', findings } };
}

async function checkOffline(item: Item, options: PlanOptions): Promise<Finding[]> {
  const definition = await options.definitionOf(item);
  if (!definition) return [];
  const { createValidator } = await import('@formwork/schemas/validation');
  const files = [{ name: 'bundle', parsed: parseFile(item.document.yaml) }];
  const reports = await createValidator({ packs, rules: [] }).validate(files, { definitions: [definition] });
  return reports
    .flatMap((report) => report.findings)
    .filter(({ severity, source }) => severity === 'error' && (source === 'schema' || source === 'cel'))
    .map(({ severity, source, code, path, message }) => ({ severity, source, code, path, message }));
}
