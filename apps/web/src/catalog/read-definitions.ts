import { isMap, parseFile, type ValueMap } from '@formwork/document';
import { definitionsFrom, type GroupKind, identify, type Pack, summarize } from '@formwork/schemas';
import { guideFor } from '@formwork/schemas/fields';
import type { StoredCrdEntry } from '../storage/database.ts';

export interface ReadDefinitions {
  readonly found: readonly { readonly entry: StoredCrdEntry; readonly body: ValueMap }[];
  /** One line for each document that is broken, or that is a definition but yields no kind. */
  readonly problems: readonly string[];
}

function definesKinds(kind: GroupKind, packs: readonly Pack[]): boolean {
  return kind.kind === 'CustomResourceDefinition' || !!guideFor(packs, kind)?.defines;
}

/** Picks the definitions out of a bundle, and passes over its other objects. Large files make this slow: use the worker. */
export function readDefinitions(origin: string, text: string, packs: readonly Pack[]): ReadDefinitions {
  const found: ReadDefinitions['found'][number][] = [];
  const problems: string[] = [];
  for (const { content } of parseFile(text).documents) {
    const body = content.value;
    const identity = identify(body);
    const kinds = definitionsFrom(body, packs, 'added', origin).map(summarize);
    const [first] = kinds;
    if (first && isMap(body)) found.push({ entry: { name: `${first.plural}.${first.group}`, kinds }, body });
    else if (content.problems[0]) problems.push(`${origin}: ${content.problems[0].message}`);
    else if (identity && definesKinds(identity, packs)) {
      problems.push(
        `${origin}: ${identity.kind} ${identity.name ?? ''} needs a group, names and a served version with a schema.`,
      );
    }
  }
  if (found.length + problems.length === 0) problems.push(`${origin} holds no CRD.`);
  return { found, problems };
}
