import { toYaml } from '@formwork/document';
import { type BuiltObject, type TargetReport, whyNotApplied } from '@formwork/repository';
import { type ReactElement, useMemo, useState } from 'react';
import { objectsFrom } from '../findings/built-objects.ts';
import { isBuilding, pickedTarget, useTargets } from '../findings/targets.ts';
import { NoOutput, OtherTargets } from '../targets/no-output.tsx';
import { Banner } from '../ui/banner.tsx';
import { Blank } from '../ui/panel.tsx';
import { fileNameFor, safeNamePart } from '../workspace/names.ts';
import { getFile } from '../workspace/store.ts';
import { useView } from '../workspace/view.ts';
import classes from './editor.module.css';
import { type Scope, ScopeSwitch } from './scope-switch.tsx';
import { type Output, Viewer } from './viewer.tsx';

function objectsIn(scope: Scope, all: readonly BuiltObject[], fileId = '', documentId = ''): readonly BuiltObject[] {
  if (scope === 'target') return all;
  if (scope === 'resource' && documentId) return objectsFrom(documentId, all);
  const name = getFile(fileId)?.name;
  return all.filter(({ sources }) => sources.some(({ file }) => file === name));
}

function outputOf(objects: readonly BuiltObject[], target: TargetReport, subject: string): Output {
  const text = objects.map(({ value }) => toYaml(value)).join('---\n');
  const fileName = objects.length === 1 ? fileNameFor(text) : `${safeNamePart(target.name)}.yaml`;
  return { text, syntax: 'yaml', fileName, subject: `${target.id} ${subject}` };
}

/** What the picked target makes of the selected document. */
export function BuiltView(): ReactElement {
  const [scope, setScope] = useState<Scope>('resource');
  const fileId = useView((view) => view.fileId);
  const documentId = useView((view) => view.documentId);
  const target = useTargets(pickedTarget);
  const all = useTargets(({ objects }) => objects);
  const objects = useMemo(() => all && objectsIn(scope, all, fileId, documentId), [all, scope, fileId, documentId]);
  const subject = { resource: documentId, file: fileId, target: '' }[scope] ?? '';
  const output = useMemo(
    () => (target && objects?.length ? outputOf(objects, target, subject) : undefined),
    [target, objects, subject],
  );
  const [only] = objects?.length === 1 ? objects : [];
  const whyNot = only && whyNotApplied(only.role, only.unresolved);
  const heading = (
    <>
      <ScopeSwitch scope={scope} onChange={setScope} />
      <span className={classes.state} title={target?.name}>
        {target && target.state !== 'not-built' && `${isBuilding(target) ? 'Building' : 'Built by'} ${target.name}`}
      </span>
    </>
  );
  return (
    <Viewer label="Built" output={output} isBusy={!!target && isBuilding(target)} heading={heading}>
      {whyNot && <Banner>Apply leaves this out. {whyNot}</Banner>}
      {(!target || !objects) && <NoOutput target={target} />}
      {target && objects?.length === 0 && (
        <Blank title={`${target.name} builds nothing${scope === 'target' ? '' : ` from this ${scope}`}`}>
          <OtherTargets />
        </Blank>
      )}
    </Viewer>
  );
}
