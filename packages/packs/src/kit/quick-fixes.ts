import { type Edit, listAt, type Path, type Value } from '@formwork/document';
import type { QuickFix } from '@formwork/schemas';

export function removal(path: Path): QuickFix {
  const last = path.at(-1);
  return { title: `Remove ${typeof last === 'string' ? last : 'this item'}`, edits: [{ op: 'remove', path }] };
}

export function change(path: Path, value: string | number | boolean): QuickFix {
  return { title: `Set ${path.at(-1)} to ${value}`, edits: [{ op: 'set', path, value }] };
}

/** Adds an item to the end of a list, which need not be there yet. */
export function appending(root: Value, path: Path, value: Value): Edit {
  const { length } = listAt(root, path);
  return length > 0 ? { op: 'insert', path: [...path, length], value } : { op: 'set', path, value: [value] };
}
