import { locate, type Path, parseFile, toYaml, type Value, valueAt, withValueAt } from '@formwork/document';
import { mayHaveCrd, PLACEHOLDER_MARK, type ReferenceTarget } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import { useCatalog } from '../../catalog/definitions.ts';
import { guessedField } from '../../catalog/form-guides.ts';
import { getPacks } from '../../catalog/packs.ts';

/** A field of a stub that only the user can fill in. */
interface Blank {
  readonly path: Path;
  readonly value: Value;
  readonly request: string;
}

/** None for an object that is whole by its name alone, such as a ServiceAccount. */
export function blanksOf(target: ReferenceTarget, object: Value, keys: readonly string[]): Blank[] {
  const field = guideFor(getPacks(), target)?.keys?.field;
  if (field && keys.length > 0) return keys.map((key) => ({ path: [field, key], value: '', request: 'its value' }));
  if (field) return [{ path: [field], value: {}, request: 'its entries' }];
  const guessed = guessedField(target);
  if (guessed) return [{ ...guessed, value: Array.isArray(valueAt(object, guessed.path)) ? [] : {} }];
  const schema = useCatalog.getState().catalog.get(target)?.schema;
  const wantsSpec = mayHaveCrd(target.group) && (!schema || schema.properties?.spec);
  return wantsSpec && valueAt(object, ['spec']) === undefined
    ? [{ path: ['spec'], value: {}, request: 'its spec' }]
    : [];
}

/** Each blank gets the mark that makes it count as unfinished while it is empty. */
export function stubText(object: Value, blanks: readonly Blank[]): string {
  const text = toYaml(blanks.reduce((whole, { path, value }) => withValueAt(whole, path, value), object));
  const file = parseFile(text);
  return blanks
    .map(({ path, request }) => ({ end: locate(file, 0, path).value.end, request }))
    .sort((a, b) => b.end - a.end)
    .reduce(
      (marked, { end, request }) => `${marked.slice(0, end)} ${PLACEHOLDER_MARK}: ${request}${marked.slice(end)}`,
      text,
    );
}
