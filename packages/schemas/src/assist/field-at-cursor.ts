import { cursorContext, type Path, type Value, valueAt } from '@formwork/document';
import type { Catalog } from '../catalog/create-catalog.ts';
import { guideFor } from '../catalog/pack-registry.ts';
import { embedsResource, helpOf } from '../fields/describe-field.ts';
import { type Field, fieldAt, rootField } from '../fields/field.ts';
import { type KindKey, kindKeyOf } from '../model/kind.ts';
import type { Pack } from '../model/pack.ts';
import { identify } from '../model/resource.ts';

export interface AssistContext {
  readonly catalog: Catalog;
  readonly packs: readonly Pack[];
  /** The last good parse of the cursor's document, which tells the kinds of the resources embedded in it. */
  readonly lastValue?: Value;
}

export type FieldCursor = NonNullable<ReturnType<typeof cursorContext>> & {
  /** At a key, the map that holds it. Absent where no schema knows the place. */
  readonly field: Field | undefined;
};

/** Inside an embedded resource, that resource's own kind gives the field. */
function resolve(key: KindKey, path: Path, { catalog, packs, lastValue }: AssistContext): Field | undefined {
  const rootOf = (kind: KindKey | undefined): Field | undefined => {
    const definition = kind && catalog.get(kind);
    return definition && rootField(definition.schema, guideFor(packs, definition));
  };
  const root = rootOf(key);
  for (let depth = 1; root && depth <= path.length; depth++) {
    const holder = fieldAt(root, path.slice(0, depth));
    const inner = holder && embedsResource(holder) && rootOf(identify(valueAt(lastValue, path.slice(0, depth))));
    if (inner) return fieldAt(inner, path.slice(depth));
  }
  return root && fieldAt(root, path);
}

/** Works on half-typed YAML too. */
export function fieldAtCursor(text: string, offset: number, context: AssistContext): FieldCursor | undefined {
  const cursor = cursorContext(text, offset);
  const key = cursor?.apiVersion && cursor.kind ? kindKeyOf(cursor.apiVersion, cursor.kind) : undefined;
  return cursor && { ...cursor, field: key && resolve(key, cursor.path, context) };
}

export function documentationOf(field: Field): string {
  const { deprecated } = field.hint;
  return deprecated ? `Deprecated. ${deprecated}\n\n${helpOf(field)}` : helpOf(field);
}
