import { type ExportSource, exportCode, sourceOfDocument, sourceOfObject } from '@formwork/codegen';
import { LANGUAGES, type Language } from '@formwork/codegen/languages';
import { type BuiltObject, whyNotApplied } from '@formwork/repository';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useCatalog } from '../catalog/definitions.ts';
import { getPacks } from '../catalog/packs.ts';
import { isBuilding, pickedTarget, useTargets } from '../findings/targets.ts';
import { NoOutput } from '../targets/no-output.tsx';
import { Blank, Loading } from '../ui/panel.tsx';
import type { WorkspaceFile } from '../workspace/file.ts';
import { roleOfDocument } from '../workspace/roles.ts';
import { getFile, useWorkspace } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';
import classes from './editor.module.css';
import { type Scope, ScopeSwitch } from './scope-switch.tsx';
import { type Output, Viewer } from './viewer.tsx';

const PAUSE_IN_TYPING_MS = 120;

interface Job {
  readonly language: Language;
  readonly subject: string;
  sources(): ExportSource[];
}

interface Written {
  readonly job: Job;
  readonly output?: Output;
  readonly refusal?: string;
}

function sourcesOfFile(file: WorkspaceFile, only: string | undefined): ExportSource[] {
  const { catalog } = useCatalog.getState();
  return file.documents
    .filter(({ id }) => only === undefined || id === only)
    .map((document) =>
      sourceOfDocument(file.name, file.parsed, document.index, whyNotApplied(roleOfDocument(file, document, catalog))),
    );
}

function sourcesOfObjects(objects: readonly BuiltObject[]): ExportSource[] {
  return objects.map(({ value, role, unresolved }) => sourceOfObject(value, whyNotApplied(role, unresolved)));
}

async function write(job: Job): Promise<Written> {
  const { language, subject } = job;
  try {
    const result = await exportCode(job.sources(), language, getPacks());
    if ('refusal' in result) return { job, refusal: result.refusal };
    return { job, output: { ...LANGUAGES[language], text: result.code, subject: `${language} ${subject}` } };
  } catch (error) {
    return { job, refusal: String(error) };
  }
}

/** The last job's result, which is of an earlier one while the typing goes on. */
function useWritten(job: Job | undefined): Written | undefined {
  const [settled] = useDebouncedValue(job, PAUSE_IN_TYPING_MS);
  const [written, setWritten] = useState<Written>();
  useEffect(() => {
    let isWanted = true;
    if (settled) write(settled).then((result) => isWanted && setWritten(result));
    return () => {
      isWanted = false;
    };
  }, [settled]);
  return job?.subject === written?.job.subject && job?.language === written?.job.language ? written : undefined;
}

/** The selected resource, its file or the picked target in another language. */
export function CodeView({ language }: { language: Language }): ReactElement {
  const [scope, setScope] = useState<Scope>('resource');
  const fileId = useView((view) => view.fileId);
  const only = useView((view) => (scope === 'resource' ? view.documentId : undefined));
  const file = useWorkspace(() => (scope === 'target' ? undefined : getFile(fileId)));
  const target = useTargets((state) => (scope === 'target' ? pickedTarget(state) : undefined));
  const objects = useTargets((state) => target && state.objects);
  const targetId = target?.id;
  const job = useMemo((): Job | undefined => {
    if (file) return { language, subject: only ?? file.id, sources: () => sourcesOfFile(file, only) };
    return objects && { language, subject: `target ${targetId}`, sources: () => sourcesOfObjects(objects) };
  }, [language, file, only, targetId, objects]);
  const written = useWritten(job);
  const isBusy = written?.job !== job || (!!target && isBuilding(target));
  const heading = (
    <>
      <ScopeSwitch scope={scope} onChange={setScope} />
      <span className={classes.state}>{target?.name}</span>
    </>
  );
  return (
    <Viewer label="Code" output={written?.output} isBusy={isBusy} heading={heading}>
      {!job && <NoOutput target={target} />}
      {job && !written && <Loading />}
      {written?.refusal && (
        <Blank title={`This cannot be written as ${LANGUAGES[language].title}`}>
          <span role="status">{written.refusal}</span>
        </Blank>
      )}
    </Viewer>
  );
}
