import { isMap, type Path, sourceAt, type ValueMap, valueAt } from '@formwork/document';
import { secretPaths } from '../fields/index.ts';
import type { Finding } from '../model/finding.ts';
import type { Pack } from '../model/pack.ts';
import type { Schema } from '../model/schema.ts';
import { checkObject, type Knowledge } from './check-object.ts';
import type { Entry } from './entry.ts';
import type { Check, Source } from './server/check.ts';
import { checkValue } from './server/check-value.ts';
import { decode } from './server/decode.ts';
import { checkShapeless, checkTypeless } from './unknown-kind.ts';

/** The findings that depend on this document alone. Nothing that goes wrong here stops the other documents. */
export async function checkDocument(
  entry: Entry,
  live: ValueMap | undefined,
  knowledge: Knowledge,
): Promise<Finding[]> {
  const { value, resource } = entry;
  const source = sourceOf(entry, isMap(value) ? value : {}, knowledge.packs);
  if (!resource) {
    const check: Check = { source, native: false, findings: [] };
    if (isMap(value)) checkTypeless(value, check);
    else checkShapeless(value, check);
    return check.findings;
  }
  try {
    return await checkObject({ resource, path: [], source, live }, knowledge);
  } catch {
    const message =
      'This object was not checked, because of a fault in Formwork. A dry run on a cluster will check it.';
    return [{ severity: 'warning', source: 'schema', code: 'unchecked', path: [], message }];
  }
}

/** For a tool's own file, which has a schema but never meets an API server. */
export function checkBySchema(entry: Entry, schema: Schema): Finding[] {
  const check: Check = { source: sourceOf(entry, {}, []), native: false, findings: [] };
  const decoded = decode(entry.value ?? {}, schema, { path: [] }, check);
  checkValue(decoded, schema, [], check, { embedded: [], hasCelRules: false });
  return check.findings.filter(({ code }) => code !== 'pruned-null');
}

/** Shorter values would match ordinary words. */
const SHORTEST_SECRET = 4;

function sourceOf({ file, index }: Entry, object: ValueMap, packs: readonly Pack[]): Source {
  let values: Set<string> | undefined;
  const textAt = (path: Path): string => String(valueAt(object, path));
  // By value rather than by path, since an alias can repeat a Secret value in an ordinary field.
  const secrets = (): Set<string> => {
    values ??= new Set(secretPaths(object, packs).map(textAt));
    return values;
  };
  return {
    written: (path) => sourceAt(file, index, path),
    isSecret: (path) => secrets().has(textAt(path)),
    hideSecrets: (message) =>
      [...secrets()]
        .filter((secret) => secret.length >= SHORTEST_SECRET)
        .sort((a, b) => b.length - a.length)
        .reduce((text, secret) => text.replaceAll(secret, '•••'), message),
  };
}
