import type { ValueMap } from '@formwork/document';
import { type Block, definitionsFromCrd, type Explainer, type GroupKind, type KindDefinition } from '@formwork/schemas';
import { at } from './phrases.ts';

const WAITING = 'The form appears once there is a group, a kind, a plural, a scope and a served version with a schema.';

/** Shows the form of the kind that an object defines, from the CRDs that it stands for. */
export function definedForm(kind: GroupKind, crdsOf: (object: ValueMap) => readonly ValueMap[]): Explainer {
  // The page keeps what it built from a definition for as long as that stays the same object.
  const known = new WeakMap<ValueMap, KindDefinition[]>();
  return {
    kinds: [kind],
    explain({ resource: { object, name = kind.kind } }) {
      const definitions =
        known.get(object) ?? crdsOf(object).flatMap((crd) => definitionsFromCrd(crd, 'workspace', name));
      known.set(object, definitions);
      const block: Block =
        definitions.length > 0
          ? { type: 'form', definitions }
          : { type: 'sentences', sentences: [at(['spec'], WAITING, { tone: 'muted' })] };
      return [{ id: 'form', title: `The form of ${definitions[0]?.kind ?? 'the new kind'}`, blocks: [block] }];
    },
  };
}
