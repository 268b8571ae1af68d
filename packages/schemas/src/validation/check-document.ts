import { isMap, type ParsedFile, sourceAt, toPointer, type Value, type ValueMap, valueAt } from '@formwork/document';
import { secretPaths } from '../fields/index.ts';
import type { Finding } from '../model/finding.ts';
import type { Pack } from '../model/pack.ts';
import type { Resource } from '../model/resource.ts';
import { checkObject, type Knowledge } from './check-object.ts';
import type { Check, Source } from './server/check.ts';
import { checkTypeless, isClientFile } from './unknown-kind.ts';

/** One document of the workspace. */
export interface Entry {
  readonly fileName: string;
  readonly file: ParsedFile;
  readonly index: number;
  readonly value: Value | undefined;
  /** Undefined when the document is no Kubernetes object. */
  readonly resource: Resource | undefined;
}

/** The findings that depend on this document alone. Nothing that goes wrong here stops the other documents. */
export async function checkDocument(
  entry: Entry,
  live: ValueMap | undefined,
  knowledge: Knowledge,
): Promise<Finding[]> {
  const { value, resource } = entry;
  if (!isMap(value) || isClientFile(value)) return [];
  const source = sourceOf(entry, value, knowledge.packs);
  if (!resource) {
    const check: Check = { source, native: false, findings: [] };
    checkTypeless(value, check);
    return check.findings;
  }
  try {
    return hideSecrets(await checkObject({ resource, path: [], source, live }, knowledge), value, knowledge.packs);
  } catch {
    const message =
      'This object was not checked, because of a fault in Formwork. A dry run on a cluster will check it.';
    return [{ severity: 'warning', source: 'schema', code: 'unchecked', path: [], message }];
  }
}

function sourceOf({ file, index }: Entry, object: ValueMap, packs: readonly Pack[]): Source {
  let secrets: Set<string> | undefined;
  return {
    written: (path) => sourceAt(file, index, path),
    isSecret(path) {
      secrets ??= new Set(secretPaths(object, packs).map(toPointer));
      return secrets.has(toPointer(path));
    },
  };
}

/** Shorter values would match ordinary words. */
const SHORTEST_SECRET = 4;

/** A CRD's `messageExpression` can quote any field. Formwork's own messages never quote a Secret value. */
function hideSecrets(findings: Finding[], object: ValueMap, packs: readonly Pack[]): Finding[] {
  if (!findings.some(({ source }) => source === 'cel')) return findings;
  const secrets = secretPaths(object, packs)
    .map((path) => String(valueAt(object, path)))
    .filter((secret) => secret.length >= SHORTEST_SECRET);
  const hide = (message: string): string => secrets.reduce((text, secret) => text.replaceAll(secret, '•••'), message);
  return findings.map((finding) =>
    finding.source === 'cel' ? { ...finding, message: hide(finding.message) } : finding,
  );
}
