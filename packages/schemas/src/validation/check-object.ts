import { isMap, type Path, toPointer, type ValueMap, valueAt } from '@formwork/document';
import type { Catalog } from '../catalog/create-catalog.ts';
import { crdProblem } from '../catalog/read-crd.ts';
import { guideFor, hintedValues } from '../fields/index.ts';
import type { Finding } from '../model/finding.ts';
import type { RuleId } from '../model/finding-codes.ts';
import type { GroupKind } from '../model/kind.ts';
import type { ObjectRule, Pack } from '../model/pack.ts';
import { identify, type Resource } from '../model/resource.ts';
import type { Schema } from '../model/schema.ts';
import type { ServerChecks } from '../model/server-checks.ts';
import { checkChoices } from './operator/check-choices.ts';
import { runObjectRules } from './operator/run-rules.ts';
import { type Check, moveUnder, type Source, warn } from './server/check.ts';
import { checkCreate } from './server/check-create.ts';
import { forRelease } from './server/for-release.ts';
import { checkUnknownKind, otherVersions } from './unknown-kind.ts';

export interface Knowledge {
  readonly packs: readonly Pack[];
  readonly catalog: Catalog;
  readonly builtIn: Catalog;
  readonly rulesFor: (kind: GroupKind) => readonly ObjectRule[];
  readonly server: ServerChecks | undefined;
  /** The minor release of Kubernetes to check for, where one is known. */
  readonly release: number | undefined;
}

interface Subject {
  readonly resource: Resource;
  /** Empty unless the resource is embedded in another. */
  readonly path: Path;
  readonly source: Source;
  readonly live?: ValueMap;
}

const ANYTHING: Schema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };

/** The schema that a pack's rules see. They are not run on a version whose fields they may not know. */
export function schemaForRules(resource: Resource, catalog: Catalog): Schema | undefined {
  return catalog.get(resource)?.schema ?? (otherVersions(resource, catalog).length === 0 ? ANYTHING : undefined);
}

/** All that can be said of one object alone: the server's verdict, the operator's, and those on what it embeds. */
export async function checkObject({ resource, path, source, live }: Subject, knowledge: Knowledge): Promise<Finding[]> {
  const { object } = resource;
  const { catalog, server, release } = knowledge;
  const definition = catalog.get(resource);
  const guide = guideFor(knowledge.packs, resource);
  const embedded = path.length > 0;

  const verdict = definition && (await checkCreate({ object, definition, path, source, live, server }));
  const check: Check = { source, native: false, findings: forRelease(verdict?.findings ?? [], definition, knowledge) };
  const version = server?.checkVersion(resource, release ?? server.release, definition !== undefined);
  if (version) check.findings.push(moveUnder(path, version));
  if (!definition && version?.severity !== 'error') checkUnknownKind(object, resource, path, catalog, check);
  if (definition?.deprecation) warn(check, 'deprecated-version', [...path, 'apiVersion'], definition.deprecation);
  const problem = embedded || version?.severity === 'error' ? undefined : crdProblem(object);
  if (problem) check.findings.push({ severity: 'warning', source: 'reference', code: 'unusable-crd', ...problem });
  // No API server judges these by this schema: whatever reads them later does.
  const groups = [
    embedded || definition?.functionInput
      ? check.findings.map((finding) =>
          definition?.functionInput ? asRefusal(finding, guide?.decodeRule) : asOperator(finding),
        )
      : check.findings,
  ];

  const hinted = guide ? hintedValues(object, guide.hints) : [];
  const schema = schemaForRules(resource, catalog);
  if (schema) {
    const choices = checkChoices(hinted, { inForce: schema, builtIn: knowledge.builtIn.get(resource)?.schema });
    const ruled = await runObjectRules(knowledge.rulesFor(resource), { resource, schema, catalog, embedded, live });
    groups.push([...choices, ...ruled].map((finding) => moveUnder(path, finding)));
  }

  const innerPaths = [
    ...(verdict?.embedded ?? []).map((inner) => inner.slice(path.length)),
    ...hinted.flatMap((inner) => (inner.hint.control === 'embedded-resource' && inner.path.length ? [inner.path] : [])),
  ];
  const excuses = knowledge.rulesFor(resource).flatMap((rule) => rule.excuses?.(resource, catalog) ?? []);
  const counts = (finding: Finding): boolean =>
    !excuses.some((excuse) => excuse({ ...finding, path: finding.path.slice(path.length) }));
  for (const [pointer, innerPath] of new Map(innerPaths.map((inner) => [toPointer(inner), inner]))) {
    const inner = valueAt(object, innerPath);
    const identity = identify(inner);
    if (!identity || !isMap(inner)) continue;
    const innerResource = { ...identity, id: `${resource.id}${pointer}`, object: inner };
    const found = await checkObject({ resource: innerResource, path: [...path, ...innerPath], source }, knowledge);
    groups.push(found.filter(counts));
  }
  return withoutSecondOpinions(groups.flat());
}

function asOperator(finding: Finding): Finding {
  return { ...finding, source: 'operator' };
}

/** A function input's schema is written from the function's code, so what it demands is enforced. */
function asRefusal(finding: Finding, decodeRule: RuleId | undefined): Finding {
  const refuses = finding.severity === 'error' || finding.code === 'required' || finding.code === 'enum';
  return asOperator(refuses ? { ...finding, severity: 'error', code: decodeRule ?? finding.code } : finding);
}

/** The server and the embedded kind both judge an embedded `metadata`. The server's word stands. */
function withoutSecondOpinions(findings: Finding[]): Finding[] {
  if (findings.length < 2) return findings;
  const idOf = ({ path, message }: Finding): string => `${toPointer(path)} ${message}`;
  const fromServer = new Set(findings.filter(({ source }) => source === 'schema').map(idOf));
  return findings.filter((finding) => finding.source !== 'operator' || !fromServer.has(idOf(finding)));
}
