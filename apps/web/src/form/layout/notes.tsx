import { equal, formatPath, isMap } from '@formwork/document';
import { isCiphertext } from '@formwork/repository';
import { counted, type Finding, type QuickFix } from '@formwork/schemas';
import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { MessageText } from '../../findings/message-text.tsx';
import { applyQuickFix } from '../../workspace/apply-quick-fix.ts';
import type { PendingInput } from '../../workspace/pending-input.ts';
import { LinkButton } from '../inputs/buttons.tsx';
import { deprecationOf, mismatchOf } from '../plan/describe-field.ts';
import { setValue } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useDerived, useFindingsAt, usePending, useWatch } from '../state/watch.ts';
import classes from './notes.module.css';

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };
const MOST_FINDINGS = 4;

export function Note({ severity, children }: { severity: Finding['severity']; children: ReactNode }): ReactElement {
  const Icon = ICONS[severity];
  return (
    <p className={classes.note} data-severity={severity}>
      <Icon size={13} role="img" aria-label={severity} />
      <span>{children}</span>
    </p>
  );
}

export function NoteList({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <div id={id} className={classes.notes} data-remark>
      {children}
    </div>
  );
}

/** Says why the text in an input is not in the document. It stands below that input, and needs no validator. */
export function PendingNote({ place, input }: { place: Place; input: PendingInput['input'] }): ReactElement | null {
  const pending = usePending(place, input);
  if (!pending) return null;
  return (
    <NoteList id={`${place.id}-pending-${input}`}>
      <Note severity="error">
        <MessageText text={pending.message} /> <DiscardButton place={place} matches={(each) => each === pending} />
      </Note>
    </NoteList>
  );
}

function DiscardButton({ place, matches }: { place: Place; matches(pending: PendingInput): boolean }): ReactElement {
  const { session, path } = place;
  const discard = (): void => {
    session.source.setPending(session.source.pending().filter((each) => !matches(each)));
    session.goTo({ path, focus: 'input' });
  };
  return <LinkButton onClick={discard}>Discard</LinkButton>;
}

/** A problem that shows without waiting for the validator. */
function flagOf(place: Place): Pick<Finding, 'severity' | 'message'> | undefined {
  const { field, value, unknown, mark } = place;
  const { schema } = field;
  if (place.session.isPatch && (value === null || place.name === '$patch')) {
    return value === 'replace' || value === 'merge'
      ? undefined
      : { severity: 'info', message: 'This patch removes it.' };
  }
  if (isCiphertext(value)) return undefined;
  if (unknown && value !== undefined) return { severity: 'warning', message: 'The schema has no such field.' };
  if (field.hint.lenient) return undefined;
  const mismatch = mismatchOf(schema, value);
  if (mismatch) return { severity: 'error', message: mismatch };
  if (value === null && schema.type && !schema.nullable) {
    return { severity: 'warning', message: 'This is null. Set it or remove it.' };
  }
  const deprecation = deprecationOf(field);
  if (deprecation) return { severity: 'warning', message: `Deprecated. ${deprecation}` };
  if (!schema['x-formwork-unchecked'] || !(isMap(value) || mark.open)) return undefined;
  return {
    severity: 'info',
    message: 'Partly unchecked: the built-in schema leaves this open, so the cluster decides.',
  };
}

/** The link disappears with its finding, so the focus moves to the fixed field. */
function fixFrom({ session, pointer }: Place, quickFix: QuickFix): void {
  const { edits, resourceId, adds } = quickFix;
  if ((resourceId || adds) && session.source.documentId) {
    applyQuickFix(session.source.documentId, quickFix);
    return;
  }
  const [first] = edits;
  const kept = first?.op === 'rename' ? [...first.path.slice(0, -1), first.key] : first?.path;
  const path = first?.op === 'remove' ? session.neighbourOf(pointer) : kept;
  session.edit(edits);
  if (path) session.reveal({ path, focus: 'input' });
}

function FindingNote({ place, finding }: { place: Place; finding: Finding }): ReactElement {
  const { severity, code, message, quickFix, path } = finding;
  const below = path.slice(place.path.length);
  const { type, required = [] } = place.field.schema;
  // A required object with no required fields needs a way to be written as `{}`.
  const mayBeEmpty =
    !quickFix &&
    below.length === 0 &&
    place.required &&
    place.value === undefined &&
    type === 'object' &&
    required.length === 0;
  return (
    <Note severity={severity}>
      <MessageText text={message} />{' '}
      {quickFix && <LinkButton onClick={() => fixFrom(place, quickFix)}>{quickFix.title}</LinkButton>}{' '}
      {mayBeEmpty && <LinkButton onClick={() => setValue(place, {})}>Add it empty</LinkButton>}
      {code === 'pending-input' && (
        <>
          <DiscardButton place={place} matches={(each) => equal(each.path, path)} />{' '}
        </>
      )}
      {below.length > 0 && (
        <LinkButton onClick={() => place.session.reveal({ path, focus: 'input' })}>
          Go to {formatPath(below)}
        </LinkButton>
      )}
    </Note>
  );
}

/** A field's findings. A collapsed section shows only its own, and counts the rest. */
export function Notes({ place, collapsed = false }: { place: Place; collapsed?: boolean }): ReactElement | null {
  const all = useFindingsAt(place);
  const flag = useDerived(place, flagOf);
  const extra = useWatch(place, () => place.session.extras?.notes.get(place.pointer));
  const isOwn = ({ path }: Finding): boolean => path.length === place.path.length;
  // `PendingNote` already shows the field's own pending input.
  const findings = all.filter((finding) => (isOwn(finding) ? finding.code !== 'pending-input' : !collapsed));
  const flagged = flag && !findings.some(isOwn);
  if (findings.length === 0 && !flagged && !extra) return null;
  return (
    <NoteList id={`${place.id}-notes`}>
      {flagged && <Note severity={flag.severity}>{flag.message}</Note>}
      {findings.slice(0, MOST_FINDINGS).map((finding, index) => (
        <FindingNote key={`${finding.code} ${finding.path.join()} ${index}`} place={place} finding={finding} />
      ))}
      {findings.length > MOST_FINDINGS && (
        <Note severity="info">{findings.length - MOST_FINDINGS} more in Problems.</Note>
      )}
      {extra?.(place)}
    </NoteList>
  );
}

export function ProblemCount({ place }: { place: Place }): ReactElement | null {
  const { session, pointer } = place;
  const errors = useWatch(place, () => session.placed.countsWithin.get(pointer)?.errors ?? 0);
  const count = useWatch(place, () => session.placed.countsWithin.get(pointer)?.warnings ?? 0) + errors;
  if (count === 0) return null;
  return (
    <span className={classes.problemCount} data-severity={errors ? 'error' : 'warning'}>
      {counted(count, 'problem')}
    </span>
  );
}
