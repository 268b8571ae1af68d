import { isEncrypted, signsPlainValues } from '@formwork/repository';
import type { Finding } from '@formwork/schemas';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { useFindings } from '../findings/store.ts';
import { useHasTargets } from '../findings/targets.ts';
import { Banner } from '../ui/banner.tsx';
import { late } from '../ui/late.tsx';
import { Loading } from '../ui/panel.tsx';
import { roleOfDocument } from '../workspace/roles.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { type Reveal, setFocusedPath, useView } from '../workspace/view.ts';
import { controlAt } from './controls/registry.ts';
import { useDocumentSchema } from './document-schema.ts';
import classes from './form.module.css';
import { FormView } from './form-view.tsx';
import { calmFindings } from './state/calm-findings.ts';
import { holdsKeys } from './state/edit-entries.ts';
import { sizeOf } from './state/edit-field.ts';
import { FirstFrame, useIsPastFirstFrame } from './state/first-frame.ts';
import { Marks } from './state/marks.ts';
import { Place } from './state/place.ts';
import { Session } from './state/session.ts';
import { documentSource } from './state/source.ts';
import { useWatch } from './state/watch.ts';

const Breadcrumb = late(async () => (await import('./layout/breadcrumb.tsx')).Breadcrumb);

const TargetLayer = late(async () => (await import('./patches/target-layer.tsx')).TargetLayer);

/** Kept outside the form, so that a document's open sections survive a switch of tab or resource. */
const marksByDocument = new Map<string, Marks>();
const answered = new WeakSet<Reveal>();

function openSession(documentId: string): Session {
  const { documents } = useWorkspace.getState();
  for (const id of marksByDocument.keys()) if (!documents.has(id)) marksByDocument.delete(id);
  const marks = marksByDocument.get(documentId) ?? new Marks();
  marksByDocument.set(documentId, marks);
  marks.maskAll();
  const session = new Session(documentSource(documentId), controlAt, marks);
  const document = documents.get(documentId);
  const file = getFile(document?.fileId);
  session.isPatch = !!file && !!document && roleOfDocument(file, document) === 'patch';
  session.firstFrame = new FirstFrame();
  return session;
}

function isParseError({ source, severity, code, path }: Finding): boolean {
  return source === 'yaml' && severity === 'error' && code !== 'pending-input' && path.length === 0;
}

/** Passes findings and requests to reveal a field into the session, without rendering the form again. */
function Feed({ documentId, root, hasSchema }: { documentId: string; root: Place; hasSchema: boolean }): null {
  const { session } = root;
  const findings = useFindings(documentId);
  const reveal = useView((view) => view.reveal);
  const marksVersion = useWatch(root, () => (root.mark.isNew ? session.version : 0));
  useLayoutEffect(() => {
    // While the text does not parse, the banner says so and the form keeps its last findings.
    if (findings.some(isParseError)) return;
    // `NoSchemaNote` already says that the kind is unchecked.
    const shown = hasSchema ? findings : findings.filter(({ code }) => code !== 'unchecked');
    session.setFindings(calmFindings(root, shown));
  }, [session, root, findings, hasSchema, marksVersion]);
  useEffect(() => {
    if (reveal?.documentId !== documentId || answered.has(reveal)) return;
    answered.add(reveal);
    if (reveal.isNew) session.marks.set(root.pointer, { isNew: true });
    // A cursor in half-typed YAML is on no field, which is no reason to scroll to the top.
    if (!reveal.focus && reveal.path.length === 0) return;
    const place = root.at(...reveal.path);
    // An empty map has no input to focus, so open a row for its first key.
    if (reveal.focus && sizeOf(place.value) === 0 && holdsKeys(session.controlAt(place)))
      session.marks.set(place.pointer, { adding: true });
    session.reveal({ path: reveal.path, focus: reveal.focus ? 'input' : undefined, flash: true });
  }, [session, root, documentId, reveal]);
  return null;
}

function AfterFirstFrame({ session, children }: { session: Session; children: ReactNode }): ReactNode {
  return useIsPastFirstFrame(session.firstFrame) && children;
}

export function ResourceForm({ documentId }: { documentId: string }): ReactElement {
  const broken = useWorkspace(({ documents }) => documents.get(documentId)?.broken);
  const { definition, root: field, isResource, loading } = useDocumentSchema(documentId);
  const encrypted = useWorkspace(({ documents }) => isEncrypted(documents.get(documentId)?.value));
  const signed = useWorkspace(({ documents }) => signsPlainValues(documents.get(documentId)?.value));
  const hasTargets = useHasTargets();
  const session = useMemo(() => openSession(documentId), [documentId]);
  const root = useMemo(() => new Place(session, field), [session, field]);
  const scroller = useRef<HTMLDivElement>(null);
  if (loading) return <Loading />;
  return (
    <div className={classes.pane}>
      {encrypted && (
        <Banner>
          {signed
            ? 'SOPS signs every value here, the plain ones too, so the form is read-only. Edit the file with sops.'
            : 'SOPS signs only the encrypted values here, so the others can be edited.'}{' '}
          Formwork never applies an encrypted document.
        </Banner>
      )}
      <AfterFirstFrame session={session}>
        <Breadcrumb root={root} scroller={scroller} />
      </AfterFirstFrame>
      <div ref={scroller} className={classes.scroller} data-locked={signed || undefined}>
        <FormView
          root={root}
          definition={definition}
          plain={!isResource}
          readOnly={broken || signed}
          onFocusPath={setFocusedPath}
        />
        <Feed documentId={documentId} root={root} hasSchema={!!definition || !isResource} />
      </div>
      <div className={classes.target}>{hasTargets && <TargetLayer documentId={documentId} session={session} />}</div>
      <div className={classes.banner} role="status">
        {broken && <p>The YAML has an error. The form is read-only until it is fixed.</p>}
      </div>
    </div>
  );
}
