import type { KindDefinition, KindSummary } from '../model/kind.ts';
import { firstSentence } from '../wording.ts';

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
