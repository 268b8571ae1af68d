import { valueAt } from '@formwork/document';
import { mayNameObject } from '@formwork/schemas/fields';
import { type ReactElement, useState } from 'react';
import { asOneStep, editDocument } from '../../workspace/actions.ts';
import { getDocument } from '../../workspace/store.ts';
import { type Control, type ControlProps, isScalar, RANK } from '../controls/control.ts';
import { TextInput } from '../controls/text.tsx';
import { LinkButton } from '../inputs/buttons.tsx';
import classes from '../layout/notes.module.css';
import { Note } from '../layout/notes.tsx';
import { useValue, useWatch } from '../state/watch.ts';
import { findReferrers, type Referrer } from './find-referrers.ts';
import { ReferenceInput } from './reference-input.tsx';
import { typeName } from './type-name.ts';

/** The object's own name. Once it changes, the fields that pointed at the old one can follow. */
function OwnName(props: ControlProps): ReactElement {
  const { place } = props;
  const { documentId } = place.session.source;
  const name = useValue(place);
  const [former, setFormer] = useState<{ name: string; referrers: readonly Referrer[] }>();
  const leftBehind = (): Referrer[] => {
    if (!former || place.value === former.name) return [];
    return former.referrers.filter((each) => valueAt(getDocument(each.documentId)?.value, each.path) === former.name);
  };
  const count = useWatch(place, () => leftBehind().length);

  // References are collected on focus, before typing changes the name that they point at.
  const remember = (): void => {
    const current = place.value;
    if (count > 0 || !documentId || typeof current !== 'string') return;
    setFormer({ name: current, referrers: findReferrers(documentId, current) });
  };
  const update = (): void => {
    asOneStep(() => {
      for (const each of leftBehind())
        editDocument(each.documentId, [{ op: 'set', path: each.path, value: name ?? '' }]);
    });
    place.session.goTo({ path: place.path, focus: 'input' });
  };
  return (
    <>
      <TextInput {...props} onFocus={remember} onText={(typed) => typeName(place, typed)} />
      {count > 0 && !!name && (
        <div className={classes.notes} role="status">
          <Note severity="info">
            {count === 1 ? '1 field still points' : `${count} fields still point`} at {former?.name}.{' '}
            <LinkButton onClick={update}>Update {count === 1 ? 'reference' : 'references'}</LinkButton>
          </Note>
        </div>
      )}
    </>
  );
}

export const nameControl: Control = {
  name: 'name',
  rank: RANK.shape,
  layout: 'row',
  matches: ({ schema, hint }, name) => schema.type === 'string' && (!!hint.reference || mayNameObject(name)),
  accepts: isScalar,
  Body: (props) => (props.place.pointer === '/metadata/name' ? <OwnName {...props} /> : <ReferenceInput {...props} />),
};
