import { isMap, parseFile, stringAt, type ValueMap } from '@formwork/document';
import { packs } from '@formwork/packs';
import { definitionsFrom, identify, type KindDefinition, type ResourceIdentity } from '@formwork/schemas';
import type { ApplyDocument } from '../../contract/apply.ts';
import { Unsendable } from '../report/refusal.ts';

/** A document of the request, read. */
export interface Item {
  readonly document: ApplyDocument;
  readonly object: ValueMap;
  readonly identity: ResourceIdentity;
  /** The kinds that the cluster serves once this object is applied. */
  readonly defines: readonly KindDefinition[];
}

export function readItem(document: ApplyDocument): Item {
  const { object, identity } = readResource(document.yaml);
  if (!identity.name && !stringAt(object, ['metadata', 'generateName'])) {
    throw new Unsendable('no-name', ['metadata', 'name'], 'Give the resource a name.');
  }
  return { document, object, identity, defines: definitionsFrom(object, packs, 'workspace', 'this bundle') };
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
