import { isMap, listAt, parseValue, stringAt, toJson, type Value, valueAt } from '@formwork/document';
import { type KindKey, type KindSummary, kindKeyOf, regularPlural } from '@formwork/schemas';

export type IndexEntry = KindKey & Pick<KindSummary, 'plural' | 'shortNames'>;

/** Marks an index that `schemas pull` wrote. */
export const PULLED = 'formwork schemas pull';

/** The kinds in the ecosystem catalog's `index.json` or CRDs-catalog's `index.yaml`. None for any other text. */
export function readIndex(text: string): IndexEntry[] {
  const parsed = parseValue(text, { lenient: true });
  const index = parsed.ok ? parsed.value : undefined;
  if (!isMap(index)) return [];
  if (index.projects) {
    return listAt(index, ['projects']).flatMap((project) => listAt(project, ['groups']).flatMap(readGroup));
  }
  return Object.keys(index).flatMap((group) =>
    listAt(index, [group]).flatMap((entry) => {
      const [apiVersion, kind] = [stringAt(entry, ['apiVersion']), stringAt(entry, ['kind'])];
      return apiVersion && kind ? kindKeyOf(apiVersion, kind) : [];
    }),
  );
}

/** A kind is `[name, versions, bits, Kind?, { p: plural, n: shortNames }?]`. */
function readGroup(entry: Value): IndexEntry[] {
  const group = stringAt(entry, ['g']) ?? '';
  return listAt(entry, ['kinds']).flatMap((tuple) => {
    const name = stringAt(tuple, [0]) ?? '';
    const shortNames = listAt(tuple, [4, 'n']).map(String);
    return listAt(tuple, [1]).map((version) => ({
      group: group === 'core' ? '' : group,
      version: String(version),
      kind: stringAt(tuple, [3]) ?? name,
      // The index gives a plural only where it is irregular.
      plural: String(valueAt(tuple, [4, 'p']) ?? regularPlural(name)),
      ...(shortNames.length > 0 && { shortNames }),
    }));
  });
}

/** In the ecosystem catalog's format, with a line for each kind and version so that a change is a small diff. */
export function writeIndex(entries: readonly IndexEntry[]): string {
  const lines = entries.map(({ group, version, kind, plural = '', shortNames = [] }) =>
    toJson({ g: group || 'core', kinds: [[kind.toLowerCase(), [version], 0, kind, { p: plural, n: shortNames }]] }),
  );
  return `{"v":4,"projects":[{"name":"${PULLED}","groups":[\n${lines.sort().join(',\n')}\n]}]}\n`;
}
