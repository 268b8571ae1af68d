import { equal, formatPath, parseFile, stringAt, toYaml } from '@formwork/document';
import { type BuiltObject, type TargetReport, whyNotApplied } from '@formwork/repository';
import { identify } from '@formwork/schemas';
import { documentOfSource, isWrittenIn } from '../../findings/built-objects.ts';
import { readObjectsOf, whyNotBuilt } from '../../findings/targets.ts';
import { getDocument, getFile, titleOf, useWorkspace } from '../../workspace/store.ts';
import { objectKeyOf } from '../receipts.ts';
import { chooseTarget } from './choose-target.ts';
import { type Collected, collectRows, emptyValuesOf, objectionsTo, rowOfDocument } from './collect-rows.ts';
import type { Objection, Row, Run } from './store.ts';

type Outcome = Pick<Run, 'origin'> & (Collected | Pick<Run, 'failure' | 'choices'>);

/** Freezes one target's objects, or those that one document makes, for a run. It waits for the build. */
export async function collectTarget(context: string, only: string | undefined, signal: AbortSignal): Promise<Outcome> {
  try {
    const choices = await chooseTarget(only, signal);
    const { files } = useWorkspace.getState();
    const [target] = choices;
    // What no target reads, such as a new file, can still go alone, as it is written.
    if (!target) return only ? collectRows(context, only) : { failure: 'This folder has no target.' };
    if (choices.length > 1) return { choices };
    const objects = await readObjectsOf(target.id);
    if (files !== useWorkspace.getState().files) return await collectTarget(context, only, signal);
    const origin = { target, files };
    if (!objects) return { origin, failure: `${target.name} is not built. ${whyNotBuilt(target)}` };
    const document = getDocument(only);
    const wanted = objects.filter(({ sources: [own] }) => !only || (own && document && isWrittenIn(own, document)));
    if (only && wanted.length === 0) return { origin, failure: `${target.name} does not build this resource.` };
    return { origin, ...rowsOfTarget(context, target, wanted) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

function rowsOfTarget(context: string, target: TargetReport, objects: readonly BuiltObject[]): Collected {
  const rows: Row[] = [];
  const skipped: Run['skipped'][number][] = [];
  for (const [place, object] of objects.entries()) {
    const { value, sources } = object;
    const id = `built:${place}`;
    const document = sources[0] && documentOfSource(sources[0]);
    const file = getFile(document?.fileId);
    const written = !target.recipe && document && (document.broken || equal(document.value, value));
    const reason = whyNotApplied(object.role, object.unresolved) ?? whyOnlyHelm(object, target);
    if (reason)
      skipped.push({ id, title: !target.recipe && document ? titleOf(document) : titleOfBuilt(object), reason });
    else if (written && file) rows.push(rowOfDocument(context, file, document));
    else rows.push(...rowOfBuilt(context, id, file?.id ?? target.id, object));
  }
  return { rows, skipped };
}

/** Applied with the rest, a hook meant for a test or an uninstall would run at once. */
function whyOnlyHelm({ value }: BuiltObject, { type }: TargetReport): string | undefined {
  const hook = type === 'chart' ? stringAt(value, ['metadata', 'annotations', 'helm.sh/hook']) : undefined;
  return hook && `It is a ${hook} hook, which only Helm runs.`;
}

function titleOfBuilt({ value }: BuiltObject): string {
  const { kind = 'An object', name = '' } = identify(value) ?? {};
  return `${kind} ${name}`.trim();
}

function rowOfBuilt(context: string, id: string, fileId: string, built: BuiltObject): Row[] {
  const { value } = built;
  const identity = identify(value);
  const yaml = toYaml(value);
  const objections = objectionsToSources(built);
  return parseFile(yaml).documents.map(({ content }) => ({
    id,
    fileId,
    objectKey: objectKeyOf(context, { identity, value }),
    kind: identity?.kind ?? '',
    name: identity?.name ?? '(no name)',
    content,
    built,
    sent: { yaml },
    objections: objections.length > 0 ? objections : emptyValuesOf({ identity, value }),
    answers: new Map(),
  }));
}

/** What would hold a document back also holds back what is built from it. */
function objectionsToSources({ sources }: BuiltObject): Objection[] {
  const documents = new Set(
    sources.flatMap((source) => (source.type !== 'template' && documentOfSource(source)) || []),
  );
  return [...documents].flatMap((document) => {
    const file = getFile(document.fileId);
    return (file ? objectionsTo(file, document) : []).map(({ kind, path, message }) => ({
      kind,
      path: [],
      message: `${[file?.name, formatPath(path)].filter(Boolean).join(', ')}: ${message}`,
    }));
  });
}
