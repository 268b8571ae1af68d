import type { Path } from '@formwork/document';
import type { QuickFix } from '@formwork/schemas';

export function removal(path: Path): QuickFix {
  const last = path.at(-1);
  return { title: `Remove ${typeof last === 'string' ? last : 'this item'}`, edits: [{ op: 'remove', path }] };
}

export function change(path: Path, value: string | number | boolean): QuickFix {
  return { title: `Set ${path.at(-1)} to ${value}`, edits: [{ op: 'set', path, value }] };
}
