import { cursorContext, type Path, valueAt } from '@formwork/document';
import { identify, type KindKey, kindKeyOf } from '@formwork/schemas';
import { type Field, fieldAt, guideFor, rootField } from '@formwork/schemas/fields';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import { getDocument } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';

function rootOf(key: KindKey | undefined): Field | undefined {
  const definition = key && useCatalog.getState().catalog.get(key);
  return definition && rootField(definition.schema, guideFor(getPacks(), definition));
}

/** Inside an embedded resource, that resource's own kind gives the field. */
function resolve(key: KindKey, path: Path): Field | undefined {
  const value = getDocument(useView.getState().documentId)?.value;
  const root = rootOf(key);
  for (let depth = 1; root && depth <= path.length; depth++) {
    const holder = fieldAt(root, path.slice(0, depth));
    const embeds = holder?.schema['x-kubernetes-embedded-resource'] || holder?.hint.control === 'embedded-resource';
    const inner = embeds && rootOf(identify(valueAt(value, path.slice(0, depth))));
    if (inner) return fieldAt(inner, path.slice(depth));
  }
  return root && fieldAt(root, path);
}

type Cursor = NonNullable<ReturnType<typeof cursorContext>>;

/** Works on half-typed YAML too. At a key, `field` is the map that holds it. */
export function fieldUnderCursor(text: string, offset: number): (Cursor & { field: Field | undefined }) | undefined {
  const cursor = cursorContext(text, offset);
  const key = cursor?.apiVersion && cursor.kind ? kindKeyOf(cursor.apiVersion, cursor.kind) : undefined;
  return cursor && { ...cursor, field: key && resolve(key, cursor.path) };
}
