import { type ExplainContext, type Explainer, type Explanation, sameKind } from '@formwork/schemas';

/** The explainers of every pack, kept apart from `packs` so that the page can load them late. */
export const explainers: readonly Explainer[] = Object.values(
  import.meta.glob<readonly Explainer[]>('./*/explainers/index.ts', { eager: true, import: 'default' }),
).flat();

/** Explainers of the object's kind come before those for any kind. Of two explanations with one id, the first stays. */
export function explainResource(context: ExplainContext): Explanation[] {
  const particular = explainers.filter(({ kinds }) => kinds?.some((kind) => sameKind(kind, context.resource)));
  const all = [...particular, ...explainers.filter(({ kinds }) => !kinds)].flatMap((one) => one.explain(context));
  const ids = new Set<string>();
  return all.filter(({ id }) => !ids.has(id) && ids.add(id));
}
