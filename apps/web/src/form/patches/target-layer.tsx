import { equal, type Path, toPointer, type Value } from '@formwork/document';
import { isEncrypted, type Source, type TargetReport } from '@formwork/repository';
import { createInheritance, findOverrides, isOnlyIn, type Override, valueBefore } from '@formwork/repository/patches';
import { identify } from '@formwork/schemas';
import { Fragment, type ReactElement, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { revealTrace } from '../../findings/built-objects.ts';
import { targetHolding } from '../../findings/target-resources.ts';
import { pickedTarget, useTargets } from '../../findings/targets.ts';
import { Banner } from '../../ui/banner.tsx';
import { LinkButton } from '../inputs/buttons.tsx';
import type { Place } from '../state/place.ts';
import type { Session } from '../state/session.ts';
import { changeOnlyInTarget } from './change-only-here.ts';
import { patchedObjects, sharesOf } from './objects-of.ts';
import { OverrideNote } from './override-note.tsx';
import { revealOverride } from './reveal-override.ts';

interface Props {
  readonly documentId: string;
  readonly session: Session;
}

const CHANGE_HERE = 'Change only in this target';
const MOST_LINKS = 3;

function SourceLink({ source }: { source: Source }): ReactElement {
  return <LinkButton onClick={() => revealTrace({ source, path: [] })}>{source.file}</LinkButton>;
}

/** Feeds a patch's form with what it inherits, and says from where. */
function Inherited({ documentId, session }: Props): ReactNode {
  const target = useTargets(() => targetHolding(documentId));
  const checkedFiles = useTargets((state) => state.checkedFiles);
  const objects = useTargets((state) => state.objects);
  const shares = useMemo(
    () => target && patchedObjects(documentId, target),
    [documentId, target, checkedFiles, objects],
  );
  const [only] = shares?.length === 1 ? shares : [];
  const before = useMemo(() => only && valueBefore(only.object.sources, only.source), [only]);
  const fed = useRef<Value>(undefined);
  useLayoutEffect(() => {
    if (equal(fed.current, before)) return;
    fed.current = before;
    session.inheritance = before === undefined ? undefined : createInheritance(before);
    session.marksChanged();
  }, [session, before]);

  if (!target || !shares || shares.length === 0) return null;
  const [base] = only?.object.sources ?? [];
  if (!base || before === undefined)
    return (
      <Banner>
        This patches {only ? 'a generated object' : `${shares.length} objects`} of {target.name}, so no inherited values
        are shown.
      </Banner>
    );
  const { kind, name } = identify(before) ?? {};
  return (
    <Banner>
      In {target.name}, this patches {kind} {name} of <SourceLink source={base} />. Type over an inherited value to
      override it.
    </Banner>
  );
}

/** A patch finds its object by these. */
function namesTheObject(path: Path): boolean {
  return /^\/(apiVersion|kind|metadata(\/name(space)?)?)$/.test(toPointer(path));
}

/** Feeds a form with what the picked target does to the document's fields. */
function Overridden({ documentId, session, target }: Props & { target: TargetReport }): ReactNode {
  const objects = useTargets((state) => state.objects);
  const shares = useMemo(() => sharesOf(documentId, objects ?? []), [documentId, objects]);
  const overrides = useMemo(
    () => new Map<string, Override>(shares.flatMap(({ object, source }) => [...findOverrides(object, source)])),
    [shares],
  );
  const own = shares[0]?.source;
  const isBase = own?.type === 'document' && !isEncrypted(own.value);
  useLayoutEffect(() => {
    const noteOn = (override: Override) => (place: Place) => (
      <OverrideNote place={place} override={override} targetName={target.name} />
    );
    const change = ({ path, pointer }: Place): void => {
      const override = overrides.get(pointer);
      // What the target sets itself is changed there, as another patch might lose to it.
      if (override && isOnlyIn(target, useTargets.getState().targets, override.source)) revealOverride(override);
      else changeOnlyInTarget(documentId, path);
    };
    session.setExtras({
      notes: new Map([...overrides].map(([pointer, override]) => [pointer, noteOn(override)])),
      actionsAt: (place) => (isBase && !namesTheObject(place.path) ? [[CHANGE_HERE, () => change(place)]] : []),
    });
    return () => session.setExtras(undefined);
  }, [session, documentId, target, overrides, isBase]);

  if (!isBase) return null;
  const patches = shares.flatMap(({ object }) => object.sources.filter(({ type }) => type === 'patch'));
  // The last to apply are the target's own, and have the last word.
  const files = [...new Map(patches.map((patch) => [patch.file, patch])).values()].reverse();
  const isShared = !isOnlyIn(target, useTargets.getState().targets, own);
  if (files.length === 0 && !isShared) return null;
  return (
    <Banner>
      {files.length > 0 && `${target.name} patches this in `}
      {files.slice(0, MOST_LINKS).map((patch, place) => (
        <Fragment key={patch.file}>
          {place > 0 && ', '}
          <SourceLink source={patch} />
        </Fragment>
      ))}
      {files.length > MOST_LINKS && ` and ${files.length - MOST_LINKS} more`}
      {files.length > 0 && '. '}
      {isShared && `Other targets share it: a field's menu has “${CHANGE_HERE}”.`}
    </Banner>
  );
}

/** What kustomize's overlays mean for a document's form. */
export function TargetLayer(props: Props): ReactElement {
  const target = useTargets(pickedTarget);
  return (
    <>
      {props.session.isPatch && <Inherited {...props} />}
      {target?.type === 'kustomization' && <Overridden {...props} target={target} />}
    </>
  );
}
