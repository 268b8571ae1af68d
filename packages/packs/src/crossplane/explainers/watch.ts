import { mapAt, stringAt, type ValueMap, valueAt } from '@formwork/document';
import {
  type Block,
  type ExplainContext,
  type Explanation,
  kindKeyOf,
  type Phrase,
  type Resource,
} from '@formwork/schemas';
import { describeSelection } from '../hints/pipeline.ts';
import { WATCHED_RESOURCE } from '../kinds.ts';
import { describeConcurrency } from './concurrency.ts';

const WATCH = ['spec', 'watch'];
const MOST_ROWS = 50;

function verdict(watch: ValueMap, candidate: Resource): Phrase {
  const namespace = stringAt(watch, ['namespace']);
  const at = (field: string): Phrase['link'] => ({ path: ['metadata', field], resourceId: candidate.id });
  if (namespace && candidate.namespace && candidate.namespace !== namespace) {
    return { text: `No: it is in ${candidate.namespace}`, link: at('namespace'), tone: 'muted' };
  }
  const lacking = Object.entries(mapAt(watch, ['matchLabels'])).find(
    ([key, value]) => valueAt(candidate.object, ['metadata', 'labels', key]) !== value,
  );
  if (lacking)
    return { text: `No: it lacks ${lacking[0]}=${stringAt(lacking[1], []) ?? ''}`, link: at('labels'), tone: 'muted' };
  const text = namespace && !candidate.namespace ? `Yes, if applied to ${namespace}` : 'Yes';
  return { text, link: { path: WATCH }, tone: 'good' };
}

export function explainWatch({ resource: { object }, workspace }: ExplainContext): Explanation[] {
  const watch = mapAt(object, WATCH);
  const kind = stringAt(watch, ['kind']);
  if (!kind) return [];
  const namespace = stringAt(watch, ['namespace']);
  const labels = describeSelection({ matchLabels: watch.matchLabels ?? null });
  const which = `${kind} in ${namespace ? `the namespace ${namespace}` : 'any namespace'}${labels && ` with ${labels}`}`;
  const sentences: Phrase[] = [
    { text: `An Operation starts when any ${which} is created, changed or deleted.`, link: { path: WATCH } },
    { text: `Every step gets that object as the requirement ${WATCHED_RESOURCE}.`, link: { path: WATCH } },
    ...describeConcurrency(object),
  ];
  const candidates = workspace.ofKind(kindKeyOf(stringAt(watch, ['apiVersion']) ?? '', kind));
  const rows = candidates
    .slice(0, MOST_ROWS)
    .map((candidate) => [
      { text: candidate.name ?? 'Unnamed', link: { path: ['metadata', 'name'], resourceId: candidate.id } },
      verdict(watch, candidate),
    ]);
  const heading = candidates.length > MOST_ROWS ? `${kind} (the first ${MOST_ROWS} here)` : `${kind} in these files`;
  const table: Block[] = rows.length > 0 ? [{ type: 'table', columns: [heading, 'Watched'], rows }] : [];
  return [{ id: 'trigger', title: 'What triggers it', blocks: [...table, { type: 'sentences', sentences }] }];
}
