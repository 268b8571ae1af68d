import { type Block, definitionsFrom, type Explainer } from '@formwork/schemas';
import { CRD } from '../../kit/hints.ts';
import { at } from '../../kit/phrases.ts';

export const definedForm: Explainer = {
  kinds: [CRD],
  explain({ resource }) {
    const definitions = definitionsFrom(resource.object, [], 'workspace', resource.name ?? CRD.kind);
    const waiting =
      'The form appears once there is a group, a kind, a plural, a scope and a served version with a schema.';
    const block: Block =
      definitions.length > 0
        ? { type: 'form', definitions }
        : { type: 'sentences', sentences: [at(['spec'], waiting, { tone: 'muted' })] };
    return [{ id: 'form', title: `The form of ${definitions[0]?.kind ?? 'the new kind'}`, blocks: [block] }];
  },
};
