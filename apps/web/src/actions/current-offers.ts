import { actions, offersFor } from '@formwork/packs/actions';
import { type Offer, sameKind } from '@formwork/schemas';
import { readBuiltResources } from '../findings/built-resources.ts';
import { targetHolding, writtenResources } from '../findings/target-resources.ts';
import { currentResources } from '../workspace/resources.ts';
import { roleOfDocument } from '../workspace/roles.ts';
import { getDocument, getFile } from '../workspace/store.ts';

function takesActions(documentId: string): boolean {
  const document = getDocument(documentId);
  const [file, identity] = [getFile(document?.fileId), document?.identity];
  if (!file || !document || !identity || document.broken) return false;
  // What an opened live object already has is in the cluster, not in the files.
  return (
    !file.live &&
    actions.some(({ kinds }) => kinds.some((kind) => sameKind(kind, identity))) &&
    roleOfDocument(file, document) === 'manifest'
  );
}

/** A new part goes by the written names and labels, which a build may then change on both sides. */
export function writtenOffers(documentId: string): Map<string, Offer> {
  if (!takesActions(documentId)) return new Map();
  const workspace = writtenResources(targetHolding(documentId)).seenFrom(documentId);
  const resource = workspace.all.find(({ id }) => id === documentId);
  return resource ? offersFor({ resource, workspace, everything: currentResources() }) : new Map();
}

/** Less those whose part a patch or a chart of the target adds. */
export async function currentOffers(documentId: string): Promise<[title: string, offer: Offer][]> {
  const written = [...writtenOffers(documentId)];
  const workspace = written.length > 0 ? (await readBuiltResources(targetHolding(documentId)))?.workspace : undefined;
  const resource = workspace?.all.find(({ id }) => id === documentId);
  if (!workspace || !resource) return written;
  const built = offersFor({ resource, workspace, everything: currentResources() });
  return written.filter(([title]) => built.has(title));
}
