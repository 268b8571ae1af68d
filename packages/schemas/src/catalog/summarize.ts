import type { KindDefinition, KindSummary } from '../model/kind.ts';

/** The definition without its schema, small enough for a list of every kind. */
export function summarize(definition: KindDefinition): KindSummary {
  const { group, version, kind, plural, namespaced, shortNames, source, origin, deprecation } = definition;
  const about = definition.about ?? firstSentence(definition.schema.description);
  return {
    ...{ group, version, kind, plural, namespaced, source, origin },
    ...(shortNames && { shortNames }),
    ...(deprecation && { deprecation }),
    ...(about && { about }),
  };
}

const LONGEST_SENTENCE = 300;

export function firstSentence(description: string | undefined): string | undefined {
  const start = description?.trim().slice(0, LONGEST_SENTENCE);
  return start?.split(/(?<=[.!?])\s+(?![a-z])|\n\s*\n/, 1)[0]?.replace(/\s+/g, ' ');
}
