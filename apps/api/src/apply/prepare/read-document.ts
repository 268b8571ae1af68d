import { isMap, parseFile, stringAt, type ValueMap } from '@formwork/document';
import { definitionsFrom, identify, type KindDefinition, type Pack, type ResourceIdentity } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import type { ApplyDocument } from '../../contract/apply.ts';
import { Unsendable } from '../report/refusal.ts';

/** A document of the request, read. */
export interface Item {
  readonly document: ApplyDocument;
  readonly object: ValueMap;
  readonly identity: ResourceIdentity;
  /** The kinds that the cluster serves once this object is applied. */
  readonly defines: readonly KindDefinition[];
  /** The kinds of other objects may not be served until this one is applied. */
  readonly activatesKinds: boolean;
}

export function readItem(document: ApplyDocument, packs: readonly Pack[]): Item {
  const { object, identity } = readResource(document.yaml);
  if (!identity.name && !stringAt(object, ['metadata', 'generateName'])) {
    throw new Unsendable('no-name', ['metadata', 'name'], 'Give the resource a name.');
  }
  const defines = definitionsFrom(object, packs, 'workspace', 'this bundle');
  return { document, object, identity, defines, activatesKinds: guideFor(packs, identity)?.activatesKinds ?? false };
}

export function readResource(yaml: string): { object: ValueMap; identity: ResourceIdentity } {
  const { documents } = parseFile(yaml);
  const problem = documents.flatMap((document) => document.content.problems)[0];
  if (problem) throw new Unsendable('unreadable', [], problem.message);
  const object = documents[0]?.content.value;
  const identity = identify(object);
  if (documents.length !== 1 || !isMap(object) || !identity) {
    throw new Unsendable('unreadable', [], 'A document must hold one resource, with an apiVersion and a kind.');
  }
  return { object, identity };
}
