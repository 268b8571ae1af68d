import { type Role, WHY_NOT_APPLIED } from '@formwork/repository';
import { useCatalog } from '../catalog/definitions.ts';
import type { Notice } from '../ui/notices.ts';
import type { WorkspaceDocument, WorkspaceFile } from '../workspace/file.ts';
import { roleOfDocument } from '../workspace/roles.ts';
import { refuseIncomplete } from './refuse-incomplete.ts';

/** The documents of one file that go into an export. */
export interface Part {
  readonly file: WorkspaceFile;
  readonly documents: readonly WorkspaceDocument[];
}

const MOST_NAMED = 3;

/** kubectl would stop at such a document, and an export without it would lack an object. */
function refuseUnreadable({ file, documents }: Part): void {
  refuseIncomplete(file, documents);
  if (documents.some(({ broken }) => broken)) throw new Error(`Fix the YAML of ${file.name} first.`);
  if (documents.some(({ identity }) => !identity))
    throw new Error(`An object in ${file.name} lacks its apiVersion or kind. Fix that first.`);
}

function describe(leftOut: ReadonlyMap<Exclude<Role, 'manifest'>, ReadonlySet<string>>): Notice | undefined {
  const lines = [...leftOut].map(([role, names]) => {
    const more = names.size > MOST_NAMED ? ` and ${names.size - MOST_NAMED} more` : '';
    return `${[...names].slice(0, MOST_NAMED).join(', ')}${more}: ${WHY_NOT_APPLIED[role]}`;
  });
  return lines.length > 0 ? { tone: 'info', title: 'Left out of the export', message: lines.join('\n') } : undefined;
}

/** What a cluster would take of these files, and a notice that names the rest. Throws where a manifest is not whole. */
export function chooseManifests(files: readonly WorkspaceFile[]): { parts: Part[]; leftOut: Notice | undefined } {
  const { catalog } = useCatalog.getState();
  const leftOut = new Map<Exclude<Role, 'manifest'>, Set<string>>();
  const parts = files.flatMap((file): Part[] => {
    const roles = file.documents.map((document) => roleOfDocument(file, document, catalog));
    // A template's conditions reach across its documents.
    const isTemplate = roles.includes('chart');
    const documents = file.documents.filter(({ index, identity }) => {
      const role = isTemplate ? 'chart' : (roles[index] ?? 'other');
      if (role === 'manifest') return true;
      const isWhole = roles.length === 1 || isTemplate;
      const name = isWhole ? file.name : `${identity?.kind ?? `Document ${index + 1}`} in ${file.name}`;
      leftOut.set(role, (leftOut.get(role) ?? new Set<string>()).add(name));
      return false;
    });
    return documents.length > 0 ? [{ file, documents }] : [];
  });
  const notice = describe(leftOut);
  if (parts.length === 0) throw new Error(notice?.message ?? 'No open file holds a Kubernetes object.');
  parts.forEach(refuseUnreadable);
  return { parts, leftOut: notice };
}
