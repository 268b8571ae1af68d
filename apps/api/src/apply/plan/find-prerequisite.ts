import { groupBy, kindId } from '@formwork/schemas';
import { isNamespace } from '../prepare/order-items.ts';
import { Refusal } from '../report/refusal.ts';
import type { Plan } from './plan-item.ts';

/** How far apart a message has a kind and a name, as in "no PriorityClass with name high". */
const WORDS_BEFORE_NAME = 4;
const WORDS_AFTER_NAME = 1;

/** Gives, for a refused plan, the one of `candidates` whose absence or older version may be why it was refused. */
export function prerequisiteFinder(candidates: readonly Plan[]): (refused: Plan) => Plan | undefined {
  const definers = new Map(candidates.flatMap((plan) => plan.item.defines.map((kind) => [kindId(kind), plan])));
  const byName = groupBy(candidates, ({ item }) => [item.identity.name]);

  const namedIn = (message: string, refused: Plan): Plan | undefined => {
    const words = wordsOf(message);
    const isNamedAt = (other: Plan, at: number): boolean => {
      const namespace = other.report.object?.namespace;
      const inReach = !namespace || namespace === refused.report.object?.namespace || words.includes(namespace);
      const isNew = (other.report.action ?? 'create') === 'create';
      const near = words.slice(Math.max(0, at - WORDS_BEFORE_NAME), at + 1 + WORDS_AFTER_NAME);
      return other.item !== refused.item && isNew && inReach && namesKind(near, other.item.identity.kind);
    };
    return words.flatMap((word, at) => byName.get(word)?.find((other) => isNamedAt(other, at)) ?? []).at(0);
  };

  return (refused) => {
    const { item, report, failure } = refused;
    const definer = definers.get(kindId(item.identity));
    if (!(failure instanceof Refusal)) return failure?.finding.code === 'cluster/unknown-kind' ? definer : undefined;
    if (failure.isMissingNamespace)
      return byName.get(report.object?.namespace)?.find((other) => isNamespace(other.item));
    if (definer && definer.report.action !== 'none' && failure.status !== 403) return definer;
    return namedIn(failure.missingRoleOf(item.object) ?? failure.said, refused);
  };
}

function wordsOf(message: string): string[] {
  // Or "service account web" would also name the Service web.
  const words = message.replace(/service account/gi, 'serviceaccount').split(/[\s"'`\\/,;=<>()[\]{}]+/);
  return words.map((word) => word.replace(/[.:]$/, '')).filter(Boolean);
}

/** A message may say `PriorityClass`, `priority class` or `priorityclasses.scheduling.k8s.io`. */
function namesKind(words: readonly string[], kind: string): boolean {
  const singular = kind.toLowerCase();
  const spellings = [singular, `${singular}s`, `${singular}es`, singular.replace(/y$/, 'ies')];
  const stems = words.map((word) => word.toLowerCase().split('.')[0] ?? '');
  return stems.some((stem, at) => spellings.includes(stem) || spellings.includes(stem + stems[at + 1]));
}
