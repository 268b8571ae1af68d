import { type Path, type Value, type ValueMap, valueAt } from '@formwork/document';
import { type Catalog, closest, identify, type KindDefinition, type Schema } from '@formwork/schemas';
import { asResource, OPEN } from './follow-path.ts';
import { type Patch, type PatchInput, patchesOf, patchInputsOf, type ResourceTemplate } from './read-inputs.ts';
import type { Side } from './vocabulary.ts';

export const COMPOSITE_TYPE: Path = ['spec', 'compositeTypeRef'];

/** One end of a patch. */
export interface End {
  /** What a message calls it. */
  readonly name: string;
  readonly schema: Schema;
}

/** A patch as one resource uses it. A patch of a set has as many uses as the set has. */
export interface PatchUse {
  readonly input: PatchInput;
  readonly patch: Patch;
  readonly from: End;
  readonly to: End;
}

const UNKNOWN: End = { name: 'the object', schema: OPEN };
const SECRET: End = {
  name: 'writeConnectionSecretToRef',
  schema: { type: 'object', properties: { name: { type: 'string' }, namespace: { type: 'string' } } },
};

/** Told by the fields that Crossplane adds, since a cluster's schema does not say that an XRD made it. */
export function isComposite({ properties }: Schema): boolean {
  return ['crossplane', 'compositionRef'].some((name) => properties?.spec?.properties?.[name]);
}

function endAs(definition: KindDefinition | undefined): End {
  return definition ? { name: definition.kind, schema: asResource(definition.schema) } : UNKNOWN;
}

/** The kind of an object. */
export function endOf(typed: Value | undefined, catalog: Catalog): End {
  const key = identify(typed);
  return endAs(key && catalog.get(key));
}

/** A misspelt kind counts as the one that was meant, so that it does not hide the slips in the paths. */
export function compositeEnd(composition: ValueMap, catalog: Catalog): End {
  const key = identify(valueAt(composition, COMPOSITE_TYPE));
  if (!key) return UNKNOWN;
  const kinds = catalog.inGroup(key.group).map(({ kind }) => kind);
  return endAs(catalog.get(key) ?? catalog.get({ ...key, kind: closest(key.kind, kinds) ?? '' }));
}

export function composedEnd({ base, patches }: ResourceTemplate, catalog: Catalog): End {
  const changesKind = patches.some(
    ({ route, target }) => route[1] === 'composed' && ['apiVersion', 'kind'].includes(target?.text ?? ''),
  );
  return changesKind ? UNKNOWN : endOf(base?.value, catalog);
}

export function patchUses(composition: ValueMap, catalog: Catalog): PatchUse[] {
  const composite = compositeEnd(composition, catalog);
  return patchInputsOf(composition).flatMap((input) => {
    const uses = (patches: readonly Patch[], composed: End): PatchUse[] => {
      const ends: Record<Side, End> = { composite, composed, environment: UNKNOWN, secret: SECRET };
      return patches.map((patch) => ({ input, patch, from: ends[patch.route[0]], to: ends[patch.route[1]] }));
    };
    const inTemplates = input.templates.flatMap((template) => uses(template.patches, composedEnd(template, catalog)));
    const used = new Set(inTemplates.map(({ patch }) => patch));
    const others = patchesOf(input).filter((patch) => !used.has(patch));
    return [...inTemplates, ...uses(others, UNKNOWN)];
  });
}
