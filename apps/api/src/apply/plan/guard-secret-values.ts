import { isMap, mapAt, type Path, toPointer, type ValueMap, valueAt, withValueAt } from '@formwork/document';
import { secretPaths } from '@formwork/schemas/fields';
import { ownedFields } from '../fields/managed-fields.ts';
import { isSecret } from '../prepare/build-payload.ts';
import type { Doubt, Proposal, Subject } from './proposal.ts';

/** Adds a question for each live Secret value that the proposal would blank. Masked, a blank is easily missed. */
export async function guardSecretValues(
  subject: Subject,
  propose: (subject: Subject) => Promise<Proposal>,
): Promise<Proposal> {
  const { item, live, payload } = subject;
  const proposal = await propose(subject);
  // A clash already makes the user choose between the two values.
  const clashing = new Set(proposal.doubts.filter(({ reason }) => reason === 'clash').map(placeOf));
  const paths = blankedPaths(subject, proposal.dryRun.object).filter((path) => !clashing.has(toPointer(path)));
  if (!live || paths.length === 0) return proposal;

  const managers = new Map(
    [...ownedFields(live).values()].map((field) => [toPointer(field.path), field.managersWithin]),
  );
  const emptied = paths.map((path): Doubt => {
    const id = toPointer(path);
    const plain = ['stringData', ...path.slice(1)];
    const written = path[0] === 'data' && valueAt(item.object, plain) !== undefined ? plain : path;
    return {
      reason: 'emptied',
      id,
      path: written,
      livePath: path,
      minePath: path,
      managers: [...(managers.get(id) ?? [])],
    };
  });
  const asked = new Set(emptied.map(placeOf));
  return {
    ...proposal,
    doubts: [...emptied, ...proposal.doubts.filter((doubt) => !asked.has(placeOf(doubt)))],
    async decide(chosen) {
      const spared = chosen.flatMap(({ reason, livePath }) => (reason === 'emptied' && livePath ? [livePath] : []));
      const others = chosen.filter(({ reason }) => reason !== 'emptied');
      if (spared.length === 0) return proposal.decide(others);
      const filled = spared.reduce(
        (object, path) => mapAt(withValueAt(object, path, valueAt(live, path) ?? ''), []),
        payload,
      );
      return (await propose({ ...subject, payload: filled })).decide(others);
    },
  };
}

function placeOf({ livePath = [] }: Doubt): string {
  return toPointer(livePath);
}

/** The live values that the document sets to "", or all of a Secret that would be left with no keys. */
function blankedPaths({ live, payload, packs }: Subject, result: ValueMap): Path[] {
  if (!live) return [];
  const losesAll = isSecret(live) && !isMap(result.data);
  const isBlanked = (path: Path): boolean => (losesAll ? path[0] === 'data' : valueAt(payload, path) === '');
  return secretPaths(live, packs).filter((path) => valueAt(live, path) && !valueAt(result, path) && isBlanked(path));
}
