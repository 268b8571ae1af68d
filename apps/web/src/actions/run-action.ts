import { toYaml } from '@formwork/document';
import { type ActionResult, identify } from '@formwork/schemas';
import { openDialog } from '../ui/dialogs.ts';
import { notify } from '../ui/notices.ts';
import { addDocument, asOneStep, editDocument } from '../workspace/actions.ts';
import { getDocument, titleOf } from '../workspace/store.ts';
import { writtenOffers } from './current-offers.ts';

/** One undo step. The first new object is selected, so that its own next part is at hand. */
function write(documentId: string, title: string, { adds = [], changes = [] }: ActionResult): void {
  const isDone = asOneStep(
    () =>
      changes.every(({ resourceId, edits }) => editDocument(resourceId, edits)) &&
      adds.toReversed().every((object) => addDocument(toYaml(object), { after: documentId })),
  );
  if (!isDone) return;
  const added = adds.map((object) => `${object.kind} ${identify(object)?.name}`).join(', ');
  const changed = changes
    .flatMap(({ resourceId }) => getDocument(resourceId) ?? [])
    .map(titleOf)
    .join(', ');
  const message = [added && `Added ${added}.`, changed && `Changed ${changed}.`].filter(Boolean).join(' ');
  notify({ tone: 'success', title: `Done: ${title}`, message });
}

/** The offer is made anew for each step, since the text may have changed since it was shown. */
export function runAction(documentId: string, title: string): void {
  const offer = writtenOffers(documentId).get(title);
  if (!offer) return;
  const { about, questions } = offer;
  if (questions.length === 0) {
    write(documentId, title, offer.make({}));
    return;
  }
  openDialog({
    type: 'questions',
    title,
    about,
    questions,
    submitLabel: 'Add',
    onAnswers(answers) {
      const latest = writtenOffers(documentId).get(title);
      if (latest) write(documentId, title, latest.make(answers));
      else notify({ tone: 'error', title: 'That change was not made', message: 'The object has changed meanwhile.' });
    },
  });
}
