import { type Catalog, createCatalog } from '../catalog/create-catalog.ts';
import { commentOn } from '../catalog/schema-comments.ts';
import type { Finding } from '../model/finding.ts';
import { type KindDefinition, type KindKey, kindId } from '../model/kind.ts';
import type { Entry } from './entry.ts';

interface Choice {
  readonly catalog: Catalog;
  /** Set when the object is judged by a schema that only another document names. */
  readonly borrowed?: string;
}

/**
 * A `$schema` comment speaks for its own document. Where a comment gave the schema of a kind, this chooses for one
 * object: the schema that its own comment names, then the built-in one, and only then the other document's.
 */
export function createSchemaChooser(
  catalog: Catalog,
  definitions: readonly KindDefinition[],
  builtIn: Catalog,
): (key: KindKey | undefined, written: () => Entry | undefined) => Choice {
  const catalogs = new Map<KindDefinition, Catalog>();
  const named = definitions.filter(({ comment }) => comment !== undefined);
  return (key, written) => {
    const inForce = key && catalog.get(key);
    if (inForce?.comment === undefined) return { catalog };
    const entry = written();
    const own = entry && commentOn({ name: entry.fileName, parsed: entry.file }, entry.index);
    // A file's name may start at the opened folder here, and further up where the schema was read.
    const [mine] = named
      .filter((one) => kindId(one) === kindId(inForce) && own && `/${one.comment}`.endsWith(`/${own}`))
      .sort((a, b) => String(a.comment).length - String(b.comment).length);
    const chosen = mine ?? builtIn.get(inForce);
    if (!chosen) return { catalog, borrowed: inForce.origin };
    if (chosen === inForce) return { catalog };
    const swapped = catalogs.get(chosen) ?? createCatalog(catalog.all().map((one) => (one === inForce ? chosen : one)));
    catalogs.set(chosen, swapped);
    return { catalog: swapped };
  };
}

/** The other document's comment may be stale, or for one use of the kind. */
export function asBorrowed(finding: Finding, origin: string): Finding {
  const isBySchema = ['schema', 'cel'].includes(finding.source) && finding.path[0] !== 'metadata';
  if (finding.severity !== 'error' || !isBySchema) return finding;
  return {
    ...finding,
    severity: 'warning',
    message: `${finding.message} (By ${origin}, which another document's $schema comment names.)`,
  };
}
