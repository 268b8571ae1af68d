import { mapAt, type ValueMap } from '@formwork/document';
import { type ActionContext, apiVersionOf, type GroupKind, type KindKey } from '@formwork/schemas';

/** Leaves room for a number in a DNS label. */
const LONGEST_STEM = 60;

/** The first of `stem`, `stem-2` and so on that is not taken. */
export function freeName(stem: string, isTaken: (name: string) => unknown): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem.slice(0, LONGEST_STEM)}-${number}`;
  return name;
}

/** A name that no object of the kind has beside the one that is acted on. */
export function freeNameOf(kind: GroupKind, stem: string, { resource, workspace }: ActionContext): string {
  return freeName(stem, (name) => workspace.find(kind, name, resource.namespace));
}

/** An object that belongs with the one that is acted on: in its namespace, and with the labels that name its app. */
export function newPart(kind: KindKey, name: string, { resource }: ActionContext, spec: ValueMap): ValueMap {
  const { namespace, object } = resource;
  const labels = Object.entries(mapAt(object, ['metadata', 'labels'])).filter(([key]) =>
    /^app(\.kubernetes\.io\/(name|instance|component|part-of))?$/.test(key),
  );
  const metadata = {
    name,
    ...(namespace && { namespace }),
    ...(labels.length > 0 && { labels: Object.fromEntries(labels) }),
  };
  return { apiVersion: apiVersionOf(kind), kind: kind.kind, metadata, spec };
}
