import { fromBase64 } from '@exodus/bytes/base64.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { type Comment, locate, type ParsedFile, type Path, startsWith, toPointer, valueAt } from '@formwork/document';
import type { Pack, Resource } from '@formwork/schemas';
import { secretPaths } from '@formwork/schemas/fields';
import { describeObject, type Name, type SecretVariable } from './model.ts';

export interface ObjectSecrets {
  /** The variable that stands for a scalar, if that is a Secret value. */
  variableAt(path: Path): SecretVariable | undefined;
  readonly variables: readonly SecretVariable[];
  /** People note a password beside its base64, and comment old ones out. */
  mayReveal(comment: Comment): boolean;
}

const COMMENTED_FIELD = /^\W*[\w./-]+["']?\s*[:=]\s*\S/;

export function findSecrets(
  { file, index, resource }: { file: ParsedFile; index: number; resource: Resource },
  packs: readonly Pack[],
  nameFor: (owner: string, what: string, qualifier?: string) => Name,
): ObjectSecrets {
  const textAt = (path: Path): string => String(valueAt(resource.object, path));
  const paths = secretPaths(resource.object, packs).filter((path) => textAt(path) !== '');
  const found = paths.map((path) => {
    const key = String(path.findLast((segment) => typeof segment === 'string' && !/^(value|literal)$/.test(segment)));
    const name = nameFor(resource.name ?? resource.kind, key, resource.namespace);
    const encoding = resource.kind === 'Secret' && path[0] === 'data' ? ', in base64' : '';
    return { path, variable: { name, about: `${key} of ${describeObject(resource)}${encoding}` } };
  });
  const byPointer = new Map(found.map(({ path, variable }) => [toPointer(path), variable]));
  const byValue = new Map(found.map((secret) => [textAt(secret.path), secret]));
  const parents = [...new Map(paths.map((path) => [toPointer(path.slice(0, -1)), path.slice(0, -1)])).values()];
  const spellings = [...byValue.keys()].flatMap((text) => [text, ...decodeBase64(text)]).map((text) => text.trim());

  const isAlias = (path: Path): boolean => {
    const { exact, value } = locate(file, index, path);
    return !exact || file.text[value.start] === '*';
  };
  return {
    variables: [...byPointer.values()],
    variableAt(path) {
      if (found.length === 0) return undefined;
      const own = byPointer.get(toPointer(path));
      const same = typeof valueAt(resource.object, path) === 'string' && byValue.get(textAt(path));
      // An alias can repeat a Secret value in an ordinary field.
      return own ?? (same && (isAlias(path) || isAlias(same.path)) ? same.variable : undefined);
    },
    mayReveal: ({ path, text }) =>
      found.length > 0 &&
      (COMMENTED_FIELD.test(text) ||
        parents.some((parent) => startsWith(path, parent)) ||
        spellings.some((spelling) => spelling !== '' && text.includes(spelling))),
  };
}

function decodeBase64(text: string): string[] {
  try {
    return [utf8toString(fromBase64(text))];
  } catch {
    return [];
  }
}
