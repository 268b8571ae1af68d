import { type Path, toPointer, type ValueMap } from '@formwork/document';
import type { Finding } from '../../model/finding.ts';
import type { ObjectCheck } from '../../model/server-checks.ts';

const idOf = ({ path, message }: Finding): string => `${toPointer(path)} ${message}`;

function pointersTo(path: Path): string[] {
  return path.map((_, i) => toPointer(path.slice(0, i + 1)));
}

/** What some checks find in an object, less what they find in the cluster's copy, which the server evidently takes. */
export async function findNew(find: ObjectCheck, object: ValueMap, old: ValueMap | undefined): Promise<Finding[]> {
  const findings = await find(object);
  const known = new Set(old && findings.length > 0 ? (await find(old)).map(idOf) : []);
  return findings.filter((finding) => !known.has(idOf(finding)));
}

/**
 * Joins what the schema found with what the server's code did, so that a field has one finding. The schema's error
 * stands, since the code would read a mistyped or misspelt field as absent. Its warning gives way.
 */
export function joinFindings(bySchema: readonly Finding[], byCode: readonly Finding[]): Finding[] {
  if (byCode.length === 0) return [...bySchema];
  const errors = bySchema.filter(({ severity }) => severity === 'error');
  const wrong = new Set(errors.map(({ path }) => toPointer(path)));
  const holders = new Set(errors.map(({ path }) => toPointer(path.slice(0, -1))));
  const taken = new Set<string>();
  const kept = byCode.filter(({ code, path }) => {
    const pointer = toPointer(path);
    const isEcho = pointersTo(path).some((above) => wrong.has(above)) || (code === 'required' && holders.has(pointer));
    if (isEcho || taken.has(pointer)) return false;
    taken.add(pointer);
    return true;
  });
  const explained = new Set(kept.flatMap(({ path }) => pointersTo(path)));
  const givesWay = ({ severity, code, path }: Finding): boolean =>
    severity !== 'error' &&
    code !== 'unchecked' &&
    (explained.has(toPointer(path)) || (code === 'required' && taken.has(toPointer(path.slice(0, -1)))));
  return [...bySchema.filter((finding) => !givesWay(finding)), ...kept];
}
