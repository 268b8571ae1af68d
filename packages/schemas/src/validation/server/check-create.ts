import { equal, isMap, mapAt, type Path, toPointer, type ValueMap, valueAt } from '@formwork/document';
import type { Finding } from '../../model/finding.ts';
import type { KindDefinition } from '../../model/kind.ts';
import type { ServerChecks } from '../../model/server-checks.ts';
import { nameOf } from '../../wording.ts';
import { aside, type Check, moveUnder, refuse, type Source } from './check.ts';
import { findNew, joinFindings } from './check-beyond-schema.ts';
import { checkEmbedded } from './check-embedded.ts';
import { checkMetadata, nameOnCreate } from './check-metadata.ts';
import { checkValue, type Sightings } from './check-value.ts';
import { decode } from './decode.ts';

interface Submission {
  readonly object: ValueMap;
  readonly definition: KindDefinition;
  /** Where the object stands in its document: empty unless it is embedded in another. */
  readonly path: Path;
  readonly source: Source;
  readonly live?: ValueMap;
  readonly server?: ServerChecks;
}

export interface Verdict {
  readonly findings: Finding[];
  /** The fields that the schema marks as whole resources. */
  readonly embedded: readonly Path[];
}

/** After an error of these kinds the server runs no CEL rule, as the rule could not rely on the object's shape. */
const STOPS_CEL = new Set(['unknown-field', 'type', 'format', 'required', 'enum', 'too-long', 'too-many']);

/** The API server's answer to a strict create, step by step in its own order. */
export async function checkCreate({ object, definition, path, source, live, server }: Submission): Promise<Verdict> {
  const { schema, functionInput = false } = definition;
  const checkNative = server?.nativeCheckFor(definition);
  const native = definition.native === true || checkNative !== undefined;
  const check: Check = { source, native: native || functionInput, findings: [] };
  const read = (given: ValueMap, into: Check): ValueMap =>
    mapAt(decode(given, schema, { path, resource: true }, into), []);

  const old = live && read(live, aside(check));
  const decoded = read(object, check);
  const stored = prepareToStore(decoded, definition, old);
  if (native && definition.statusSubresource) checkDroppedStatus(decoded, definition, path, check);
  const alone = path.length === 0 && !functionInput;
  const namespaced = alone ? definition.namespaced : undefined;
  const rules = { dnsName: alone && !native, alone, namespaced, nameless: server?.needsName(definition) === false };
  checkMetadata(object.metadata, rules, [...path, 'metadata'], check);

  const seen: Sightings = { embedded: [], hasCelRules: false };
  const values = aside(check);
  checkValue(stored, schema, path, values, seen);
  for (const finding of values.findings) check.findings.push(old ? ratchet(finding, stored, old) : finding);
  checkReplicas(stored, definition, path, check);
  const embedded = seen.embedded.filter((inner) => inner.path.length > path.length);
  for (const inner of embedded) checkEmbedded(inner.object, inner.path, check);

  const stopped = check.findings.some(({ severity, code }) => severity === 'error' && STOPS_CEL.has(code));
  if (seen.hasCelRules && !stopped) {
    const { checkCelRules } = await import('../../cel/index.ts');
    for (const finding of checkCelRules(schema, stored, old)) {
      check.findings.push({
        ...finding,
        path: [...path, ...finding.path],
        message: source.hideSecrets(finding.message),
      });
    }
  }

  const checkInCode = native ? checkNative : (given: ValueMap) => server?.checkPodSettings(given, schema) ?? [];
  const byCode = (checkInCode ? await findNew(checkInCode, stored, old) : []).flatMap((found): Finding | [] => {
    const finding = moveUnder(path, found);
    const message = source.isSecret(finding.path) ? source.hideSecrets(finding.message) : finding.message;
    if (native && alone) return { ...finding, message };
    // Whatever makes an object of this may still change it, or add to it.
    return native && finding.code === 'required'
      ? []
      : { ...finding, message, severity: 'warning', source: 'operator' };
  });
  return {
    findings: withoutEchoes(joinFindings(check.findings, byCode)),
    embedded: embedded.map((inner) => inner.path),
  };
}

function prepareToStore(object: ValueMap, definition: KindDefinition, old: ValueMap | undefined): ValueMap {
  const { status, ...rest } = object;
  const kept = definition.statusSubresource ? old?.status : status;
  const name = nameOnCreate(object.metadata);
  return {
    ...rest,
    ...(kept !== undefined && { status: kept }),
    ...(name && isMap(object.metadata) && { metadata: { ...object.metadata, name } }),
  };
}

/** Go reads the whole object before it drops the status, so a value of the wrong type there is still refused. */
function checkDroppedStatus({ status }: ValueMap, { schema }: KindDefinition, path: Path, check: Check): void {
  const values = aside(check);
  checkValue(status ?? null, schema.properties?.status ?? {}, [...path, 'status'], values);
  check.findings.push(...values.findings.filter(({ code }) => code === 'type'));
}

/** An update may keep a value that a newer schema forbids, as long as it leaves that value alone. */
function ratchet(finding: Finding, object: ValueMap, old: ValueMap): Finding {
  const judged = finding.code === 'required' ? finding.path.slice(0, -1) : finding.path;
  const firstIndex = judged.findIndex((segment) => typeof segment === 'number');
  const path = firstIndex < 0 ? judged : judged.slice(0, firstIndex);
  if (finding.severity !== 'error' || !equal(valueAt(object, path), valueAt(old, path))) return finding;
  const message = `${finding.message} The cluster accepts it only for as long as it stays unchanged.`;
  return { ...finding, severity: 'warning', message };
}

function checkReplicas(object: ValueMap, definition: KindDefinition, parent: Path, check: Check): void {
  for (const path of definition.replicaPaths ?? []) {
    const replicas = valueAt(object, path);
    if (replicas === undefined || (typeof replicas === 'number' && replicas === (replicas & 0x7fffffff))) continue;
    const message = `${nameOf(path)} counts replicas, so it must be a whole number from 0 to 2147483647.`;
    refuse(check, 'replicas', [...parent, ...path], message);
  }
}

/** Drops repeats, and the demand for a field that is there but misspelt. */
function withoutEchoes(findings: Finding[]): Finding[] {
  if (findings.length < 2) return findings;
  const misspelt = new Set<string>();
  for (const { quickFix } of findings) {
    const edit = quickFix?.edits[0];
    if (edit?.op === 'rename') misspelt.add(toPointer([...edit.path.slice(0, -1), edit.key]));
  }
  const said = new Set<string>();
  return findings.filter(({ code, path, message }) => {
    const pointer = toPointer(path);
    const id = `${pointer} ${message}`;
    if (said.has(id) || (code === 'required' && misspelt.has(pointer))) return false;
    said.add(id);
    return true;
  });
}
