import { closest, memoize, type Pack } from '@formwork/schemas';
import { guidesOf } from '@formwork/schemas/fields';

/** A kind in which a pack marks some fields as secret. */
export interface MarkedKind {
  readonly group: string;
  readonly kind: string;
  /** The names of those fields, such as `password`. */
  readonly fields: readonly string[];
  /** The names of the parts of the object that hold them, such as `keystores`. */
  readonly sections: readonly string[];
}

export const markedKindsOf = memoize((packs: readonly Pack[]): readonly MarkedKind[] =>
  guidesOf(packs).flatMap(({ group, kind, hints }) => {
    const patterns = Object.keys(hints).filter((pattern) => hints[pattern]?.secret && !pattern.startsWith('metadata'));
    const names = patterns.map((pattern) => pattern.split('.').filter((name) => /^(?!spec$)\w+$/.test(name)));
    const [fields, sections] = [names.flatMap((each) => each.at(-1) ?? []), names.flatMap((each) => each[0] ?? [])];
    return patterns.length > 0 ? { group, kind, fields, sections } : [];
  }),
);

/** The marked kinds outside the core group that a document may be meant as, while its type is half typed. */
export function likelyKinds(packs: readonly Pack[], typedKind = '', apiVersion = ''): MarkedKind[] {
  const typed = typedKind.toLowerCase();
  return markedKindsOf(packs).filter(({ group, kind }) => {
    const name = kind.toLowerCase();
    return group !== '' && (typed ? name.startsWith(typed) || typed.startsWith(name) : apiVersion.startsWith(group));
  });
}

/** Whether a key is likely one of these names, misspelt or half typed. */
export function resembles(key: string | number | undefined, names: readonly string[]): boolean {
  if (typeof key !== 'string') return false;
  return names.some((name) => (key.length >= 4 && name.startsWith(key.toLowerCase())) || closest(key, [name]));
}

/** Those of the kinds that have a section for marked fields in this text. */
export function withSectionIn(text: string, kinds: readonly MarkedKind[]): MarkedKind[] {
  return kinds.filter(({ sections }) => sections.some((section) => new RegExp(`\\b${section}["']?:`, 'i').test(text)));
}
