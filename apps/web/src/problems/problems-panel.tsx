import { formatPath } from '@formwork/document';
import { isUnknownKind, type LocatedFinding, mayHaveCrd, type Severity } from '@formwork/schemas';
import { Button } from '@mantine/core';
import { ChevronDown, ChevronUp, CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useFetchOffer } from '../catalog/fetch-offer.ts';
import { MessageText } from '../findings/message-text.tsx';
import { useFindingsStore } from '../findings/store.ts';
import { openDialog } from '../ui/dialogs.ts';
import { applyQuickFix } from '../workspace/apply-quick-fix.ts';
import { getDocument, titleOf, useWorkspace } from '../workspace/store.ts';
import { goToLine, revealField, selectDocument, useView } from '../workspace/view.ts';
import classes from './problems.module.css';

interface Problem {
  readonly documentId: string;
  readonly finding: LocatedFinding;
}

const PAGE = 50;
const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };
const NOUNS: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', info: 'note' };
const SEVERITIES = Object.keys(NOUNS) as Severity[];

function SeverityIcon({ severity }: { severity: Severity }): ReactElement {
  const Icon = ICONS[severity];
  return <Icon size={14} className={classes.icon} data-severity={severity} role="img" aria-label={NOUNS[severity]} />;
}

const ProblemRow = memo(function ProblemRow({ documentId, finding }: Problem): ReactElement {
  const { quickFix, path, severity, message, line } = finding;
  const title = useWorkspace(({ documents }) => {
    const document = documents.get(documentId);
    return document && titleOf(document);
  });
  const inForm =
    !getDocument(documentId)?.broken &&
    getDocument(documentId)?.identity &&
    path[0] !== 'kind' &&
    path[0] !== 'apiVersion';
  const go = (): void => {
    selectDocument(documentId);
    if (inForm) revealField(documentId, path);
    else goToLine(finding);
  };
  return (
    <li className={classes.row}>
      <SeverityIcon severity={severity} />
      <span className={classes.text}>
        <MessageText text={message} />{' '}
        <span className={classes.place}>{[title, formatPath(path) || `line ${line}`].join(' · ')}</span>
      </span>
      {quickFix && (
        <Button variant="default" size="compact-xs" fz="xs" onClick={() => applyQuickFix(documentId, quickFix)}>
          {quickFix.title}
        </Button>
      )}
      <button type="button" className={classes.link} onClick={go}>
        {inForm ? 'Go to field' : 'Go to line'}
      </button>
    </li>
  );
});

/** Kinds with no schema are many and alike, so they share one line. */
function UnknownKindsRow({ problems }: { problems: readonly Problem[] }): ReactElement {
  const identities = problems.map(({ documentId }) => getDocument(documentId)?.identity);
  const kinds = [...new Set(identities.map((identity) => identity?.kind))];
  const isCustom = identities.some((identity) => identity && mayHaveCrd(identity.group));
  const offer = useFetchOffer(identities.filter((identity) => identity !== undefined));
  const advice = isCustom
    ? 'Add the CRD, or connect to a cluster that serves the kind.'
    : 'Connect to a cluster to get it.';
  const rest = kinds.length > 6 ? ` and ${kinds.length - 6} more` : '';
  return (
    <li className={classes.row}>
      <SeverityIcon severity="warning" />
      <span className={classes.text}>
        Not checked, for want of a schema: {kinds.slice(0, 6).join(', ') + rest}.{' '}
        {offer && isCustom ? offer.failure : advice}
      </span>
      {offer && isCustom && (
        <Button variant="default" size="compact-xs" fz="xs" onClick={offer.accept}>
          {offer.label}
        </Button>
      )}
      {isCustom && (
        <button type="button" className={classes.link} onClick={() => openDialog({ type: 'add-crds' })}>
          Add CRDs
        </button>
      )}
    </li>
  );
}

export function ProblemsPanel(): ReactElement {
  const byDocument = useFindingsStore((state) => state.byDocument);
  const checked = useFindingsStore((state) => state.checked);
  const failure = useFindingsStore((state) => state.failure);
  const selected = useView((view) => view.documentId);
  const [chosen, setOpen] = useState<boolean>();
  const [shown, setShown] = useState(PAGE);

  const all = [...byDocument].flatMap(([documentId, findings]) => findings.map((finding) => ({ documentId, finding })));
  const unknownKinds = all.filter(({ finding }) => isUnknownKind(finding));
  const rank = ({ documentId, finding }: Problem): number =>
    2 * SEVERITIES.indexOf(finding.severity) + Number(documentId !== selected);
  const problems = all.filter(({ finding }) => !isUnknownKind(finding)).sort((a, b) => rank(a) - rank(b));
  const counts = SEVERITIES.map((severity) => ({
    severity,
    count:
      problems.filter(({ finding }) => finding.severity === severity).length +
      Number(severity === 'warning' && unknownKinds.length > 0),
  })).filter(({ count }) => count > 0);
  // Notes alone do not take room from the form.
  const open = chosen ?? all.some(({ finding }) => finding.severity !== 'info');

  return (
    <section className={classes.panel} aria-label="Problems">
      <button
        type="button"
        className={classes.bar}
        aria-expanded={open && all.length > 0}
        onClick={() => setOpen(!open)}
      >
        <strong>Problems</strong>
        {counts.map(({ severity, count }) => (
          <span key={severity}>
            <SeverityIcon severity={severity} /> {count} {NOUNS[severity] + (count > 1 ? 's' : '')}
          </span>
        ))}
        {failure && <span>Checking has stopped, so reload the page. {failure}</span>}
        {!failure && !checked && <span>Checking…</span>}
        {!failure && checked && all.length === 0 && (
          <span>
            <CircleCheck size={14} className={classes.icon} /> No problems
          </span>
        )}
        {all.length > 0 && (open ? <ChevronDown size={14} /> : <ChevronUp size={14} />)}
      </button>
      {open && all.length > 0 && (
        <ul className={classes.list}>
          {problems.slice(0, shown).map((problem, place) => (
            <ProblemRow key={place} {...problem} />
          ))}
          {unknownKinds.length > 0 && <UnknownKindsRow problems={unknownKinds} />}
          {problems.length > shown && (
            <li className={classes.row}>
              <button type="button" className={classes.link} onClick={() => setShown(shown + 4 * PAGE)}>
                Show more ({problems.length - shown})
              </button>
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
