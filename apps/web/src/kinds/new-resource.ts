import { applyEdits, parseFile, toYaml } from '@formwork/document';
import { apiVersionOf, type KindSummary, serverFieldRemovals } from '@formwork/schemas';
import { useCatalog } from '../catalog/definitions.ts';
import { newObject, startingName } from '../form/references/new-object.ts';
import { addDocument, addFiles, textOfDocument } from '../workspace/actions.ts';
import { safeNamePart, unusedName } from '../workspace/names.ts';
import { currentResources } from '../workspace/resources.ts';
import { getDocument } from '../workspace/store.ts';
import { revealField } from '../workspace/view.ts';

const NAME = ['metadata', 'name'];

function freeName(kind: { group: string; kind: string }, wanted: string): string {
  return unusedName(
    wanted,
    new Set(
      currentResources()
        .ofKind(kind)
        .map(({ name }) => name ?? ''),
    ),
  );
}

export async function startResource(summary: KindSummary, after?: string): Promise<void> {
  const { kind } = summary;
  const name = freeName(summary, startingName(kind));
  const isFunctionInput = useCatalog.getState().catalog.get(summary)?.functionInput;
  const object = isFunctionInput ? { apiVersion: apiVersionOf(summary), kind } : await newObject(summary, name);
  // The file is named for the kind alone, since the object's name is about to change.
  const file = { name: `${safeNamePart(kind.toLowerCase())}.yaml`, text: toYaml(object) };
  const id = after ? addDocument(file.text, { after }) : addFiles([file])[0]?.documents[0]?.id;
  if (id) revealField(id, isFunctionInput ? [] : NAME, { isNew: true });
}

/** The copy is a new object, so it gets a new name and none of what a server wrote. */
export function duplicateResource(id: string): void {
  const { identity, value } = getDocument(id) ?? {};
  const yaml = textOfDocument(id);
  const renaming = identity?.name
    ? [{ op: 'set' as const, path: NAME, value: freeName(identity, `${identity.name}-copy`) }]
    : [];
  const copy = applyEdits(parseFile(yaml), 0, [...renaming, ...serverFieldRemovals(value)]);
  const copyId = addDocument(copy.ok ? copy.file.text : yaml, { after: id });
  if (copyId && identity) revealField(copyId, NAME);
}
