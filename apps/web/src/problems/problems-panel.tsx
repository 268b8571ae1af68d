import { formatPath } from '@formwork/document';
import { counted, isUnknownKind, type KindKey, mayHaveCrd, type Severity } from '@formwork/schemas';
import { Button } from '@mantine/core';
import { ChevronDown, ChevronUp, CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useCatalog } from '../catalog/definitions.ts';
import { useFetchOffer } from '../catalog/fetch-offer.ts';
import { MessageText } from '../findings/message-text.tsx';
import { useFindingsStore } from '../findings/store.ts';
import { useTargets } from '../findings/targets.ts';
import { useToolFile } from '../findings/tool-file.ts';
import { openDialog } from '../ui/dialogs.ts';
import { KindIcon } from '../ui/kind-icon.tsx';
import { applyQuickFix } from '../workspace/apply-quick-fix.ts';
import { getDocument, getFile, titleOf, useWorkspace } from '../workspace/store.ts';
import { goToLine, revealField, selectDocument, showTab, useView } from '../workspace/view.ts';
import { groupProblems, inTarget, type Problem, SEVERITIES } from './group-problems.ts';
import classes from './problems.module.css';

const PAGE = 50;
const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };
const NOUNS: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', info: 'note' };

function SeverityIcon({ severity }: { severity: Severity }): ReactElement {
  const Icon = ICONS[severity];
  return <Icon size={14} className={classes.icon} data-severity={severity} role="img" aria-label={NOUNS[severity]} />;
}

const ProblemRow = memo(function ProblemRow({
  documentId,
  finding,
  isRepeat,
  children,
}: Problem & { isRepeat?: boolean; children?: ReactNode }): ReactElement {
  const { quickFix, path, severity, message, line } = finding;
  const place = useWorkspace(({ documents }) => {
    const document = documents.get(documentId);
    const title = document?.identity && titleOf(document);
    return [title, formatPath(path), `${getFile(document?.fileId)?.name}:${line}`].filter(Boolean).join(' · ');
  });
  const { identity, broken } = getDocument(documentId) ?? {};
  const toolFile = useToolFile(documentId);
  const hasForm = toolFile ? toolFile !== 'template' && toolFile !== 'values-schema' : identity;
  const inForm = !broken && hasForm && path[0] !== 'kind' && path[0] !== 'apiVersion';
  const go = (): void => {
    selectDocument(documentId);
    // In a narrow window the graph has the YAML's room, and a hidden editor cannot take the keyboard.
    if (useView.getState().tab === 'graph') flushSync(() => showTab('form'));
    if (inForm) revealField(documentId, path);
    else goToLine(finding);
  };
  return (
    <li className={classes.row} data-repeat={isRepeat}>
      <SeverityIcon severity={severity} />
      <span className={classes.text}>
        <span className={classes.message}>
          <MessageText text={message} />
        </span>{' '}
        <span className={classes.place}>
          {identity && <KindIcon of={identity} size={16} />}
          {place}
        </span>{' '}
        {children}
      </span>
      {quickFix && (
        <Button
          variant="default"
          size="compact-xs"
          fz="xs"
          // By the second click of a double click, another problem may have taken this row.
          onClick={({ detail }) => detail < 2 && applyQuickFix(documentId, quickFix)}
        >
          {quickFix.title}
        </Button>
      )}
      <button type="button" className={classes.link} onClick={go}>
        {inForm ? 'Go to field' : 'Go to line'}
      </button>
    </li>
  );
});

function ShowMore({ hidden, onClick }: { hidden: number; onClick: () => void }): ReactElement | false {
  return (
    hidden > 0 && (
      <li className={classes.row}>
        <button type="button" className={classes.link} onClick={onClick}>
          Show more ({hidden})
        </button>
      </li>
    )
  );
}

/** The first of a group of problems that are alike, which unfolds the others. */
function GroupRows({ problems: [first, ...repeats] }: { problems: readonly Problem[] }): ReactElement | undefined {
  const [shown, setShown] = useState(0);
  return (
    first && (
      <>
        <ProblemRow {...first}>
          {repeats.length > 0 && (
            <button
              type="button"
              className={classes.link}
              aria-expanded={shown > 0}
              onClick={() => setShown(shown > 0 ? 0 : PAGE)}
            >
              {repeats.length} more like this
            </button>
          )}
        </ProblemRow>
        {repeats.slice(0, shown).map((problem, place) => (
          <ProblemRow key={place} {...problem} isRepeat />
        ))}
        {shown > 0 && <ShowMore hidden={repeats.length - shown} onClick={() => setShown(shown + 4 * PAGE)} />}
      </>
    )
  );
}

/** Kinds with no schema are many and alike, so they share one line. */
function UnknownKindsRow({ problems }: { problems: readonly Problem[] }): ReactElement {
  const catalog = useCatalog((state) => state.catalog);
  // What a chart renders is reported on a template or a release, which is of another kind or of none.
  const written = problems.map(({ documentId }) => getDocument(documentId)?.identity);
  const isLacking = (key: KindKey | undefined): key is KindKey => !!key && !catalog.get(key);
  const rendered = written.every(isLacking) ? [] : useTargets.getState().renderedKinds;
  const keys = [...written, ...rendered].filter(isLacking);
  const kinds = [...new Set(keys.map(({ kind }) => kind))];
  const isCustom = keys.some(({ group }) => mayHaveCrd(group));
  const offer = useFetchOffer(keys);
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

function Checking(): ReactElement {
  const progress = useTargets(({ targets }) => {
    const waiting = targets.filter(({ state }) => state === 'building').length;
    const [built, all] = [targets.length - waiting, targets.length].map((count) => count.toLocaleString('en'));
    return waiting > 0 ? ` ${built} of ${all} targets built` : '';
  });
  return <span>Checking…{progress}</span>;
}

type Scope = 'All' | 'Selection' | 'Target';

export function ProblemsPanel(): ReactElement {
  const byDocument = useFindingsStore((state) => state.byDocument);
  const checked = useFindingsStore((state) => state.checked);
  const failure = useFindingsStore((state) => state.failure);
  const selected = useView((view) => view.documentId);
  const justMade = useView(({ reveal }) => reveal?.isNew && reveal.documentId);
  const target = useTargets(({ targets, picked }) => (picked ? targets.find(({ id }) => id === picked) : undefined));
  const hasMany = useWorkspace(({ documents }) => documents.size > 1);
  const [chosen, setOpen] = useState<boolean>();
  const [shown, setShown] = useState(PAGE);
  const [chosenScope, setScope] = useState<Scope>('All');

  const scopes: Scope[] = hasMany ? ['All', 'Selection', ...(target ? (['Target'] as const) : [])] : [];
  const scope = scopes.includes(chosenScope) ? chosenScope : 'All';
  const all = useMemo(() => {
    const every = [...byDocument].flatMap(([documentId, findings]) =>
      findings.map((finding) => ({ documentId, finding })),
    );
    if (scope === 'Selection') return every.filter(({ documentId }) => documentId === selected);
    return scope === 'Target' && target ? inTarget(every, target) : every;
  }, [byDocument, scope, selected, target]);
  const unknownKinds = all.filter(({ finding }) => isUnknownKind(finding));
  const problems = useMemo(() => all.filter(({ finding }) => !isUnknownKind(finding)), [all]);
  const groups = useMemo(() => groupProblems(problems, selected), [problems, selected]);
  const counts = SEVERITIES.map((severity) => ({
    severity,
    count:
      problems.filter(({ finding }) => finding.severity === severity).length +
      Number(severity === 'warning' && unknownKinds.length > 0),
  })).filter(({ count }) => count > 0);
  // Neither notes nor what a new object still lacks take room from the form.
  const open = chosen ?? all.some(({ documentId, finding }) => finding.severity !== 'info' && documentId !== justMade);

  // A fix takes its own row away, and the keyboard would start again at the top of the page.
  const bar = useRef<HTMLButtonElement>(null);
  const focused = useRef<Element>(undefined);
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = undefined;
    if (document.activeElement === document.body) bar.current?.focus();
  });

  return (
    <section
      className={classes.panel}
      aria-label="Problems"
      onFocus={({ target }) => {
        focused.current = target;
      }}
      onBlur={({ relatedTarget }) => {
        if (relatedTarget) focused.current = undefined;
      }}
    >
      <button
        ref={bar}
        type="button"
        className={classes.bar}
        aria-expanded={open && all.length > 0}
        onClick={() => setOpen(!open)}
      >
        <strong>Problems</strong>
        {counts.map(({ severity, count }) => (
          <span key={severity}>
            <SeverityIcon severity={severity} /> {counted(count, NOUNS[severity])}
          </span>
        ))}
        {failure && <span>Checking has stopped, so reload the page. {failure}</span>}
        {!failure && !checked && <Checking />}
        {!failure && checked && all.length === 0 && (
          <span>
            <CircleCheck size={14} className={classes.icon} /> No problems
            {scope !== 'All' && ` in the ${scope.toLowerCase()}`}
          </span>
        )}
        {all.length > 0 && (open ? <ChevronDown size={14} /> : <ChevronUp size={14} />)}
      </button>
      {scopes.length > 0 && (
        <fieldset className={classes.scopes} aria-label="Problems to show">
          {scopes.map((name) => (
            <label key={name} title={name === 'Target' ? target?.name : undefined}>
              <input type="radio" name="problems-scope" checked={name === scope} onChange={() => setScope(name)} />
              {name}
            </label>
          ))}
        </fieldset>
      )}
      {open && all.length > 0 && (
        <ul className={classes.list}>
          {groups.slice(0, shown).map(({ key, problems }) => (
            <GroupRows key={key} problems={problems} />
          ))}
          {unknownKinds.length > 0 && <UnknownKindsRow problems={unknownKinds} />}
          <ShowMore hidden={groups.length - shown} onClick={() => setShown(shown + 4 * PAGE)} />
        </ul>
      )}
    </section>
  );
}
