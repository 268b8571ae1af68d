import { diffValues, isMap, mapAt, type Value, valueAt } from '@formwork/document';
import type { KindDefinition, KindKey, Schema } from '@formwork/schemas';
import { identify, mayHaveCrd } from '@formwork/schemas';
import { type Field, rootField } from '@formwork/schemas/fields';
import type { ReactElement } from 'react';
import { useFetchOffer } from '../../catalog/fetch-offer.ts';
import { wholeGuideFor } from '../../catalog/form-guides.ts';
import { openDialog } from '../../ui/dialogs.ts';
import classes from '../form.module.css';
import { LinkButton } from '../inputs/buttons.tsx';
import { REFUSED } from '../inputs/typed-text.ts';
import { FieldView, NO_FIELDS, ObjectFields } from '../layout/field-view.tsx';
import layout from '../layout/layout.module.css';
import { Note, Notes } from '../layout/notes.tsx';
import type { Place } from '../state/place.ts';
import { useControl, useWrapper } from '../state/watch.ts';
import { GuardedYaml } from './yaml.tsx';

const OPEN: Schema = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
export const TYPE_FIELDS = ['apiVersion', 'kind'];
const TYPE_AND_SPEC = [...TYPE_FIELDS, 'spec'];
const HEAD = [...TYPE_FIELDS, 'metadata'];
const HEAD_AND_SPEC = [...HEAD, 'spec'];
const NAMESPACED = ['name', 'namespace', 'labels'];
const CLUSTER_SCOPED = ['name', 'labels'];

/** A kind with no schema still has its metadata, and its pack's hints. */
export function rootOf(key: KindKey | undefined, definition: KindDefinition | undefined): Field {
  return rootField(definition?.schema ?? OPEN, key && wholeGuideFor(key));
}

function FlatFields({ place, common }: { place: Place; common?: readonly string[] }): ReactElement {
  return (
    <div className={layout.stack} {...useWrapper(place)}>
      <Notes place={place} />
      <ObjectFields place={place} common={common} adds />
    </div>
  );
}

/** Draws an object's fields with no heading, as for `metadata` and `spec`. */
function Flat(props: { place: Place; common?: readonly string[] }): ReactElement {
  return useControl(props.place).name === 'object' ? <FlatFields {...props} /> : <FieldView place={props.place} />;
}

function bodyOf(resource: Value | undefined): Value {
  return Object.fromEntries(Object.entries(isMap(resource) ? resource : {}).filter(([key]) => !HEAD.includes(key)));
}

/** Neither Kubernetes' own kinds nor kustomize's files have a CRD to add. */
function NoSchemaNote({ kind, children }: { kind: KindKey | undefined; children: string }): ReactElement {
  const offer = useFetchOffer(kind ? [kind] : []);
  const group = kind?.group ?? '';
  const addCrd = (): void => openDialog({ type: 'add-crds' });
  return (
    <Note severity="info">
      There is no schema for this kind, so {children}. {offer?.failure}{' '}
      {mayHaveCrd(group) ? (
        <>
          {offer && (
            <>
              <LinkButton onClick={offer.accept}>{offer.label}</LinkButton> or{' '}
            </>
          )}
          <LinkButton onClick={addCrd}>{offer ? 'add' : 'Add'} its CRD</LinkButton>
        </>
      ) : (
        'Connect a cluster to get its form.'
      )}
    </Note>
  );
}

function UnknownBody({ place }: { place: Place }): ReactElement {
  const write = (body: Value | undefined = {}): string | undefined => {
    if (!isMap(body)) return 'Write fields here, such as "spec:".';
    const misplaced = HEAD.find((key) => Object.hasOwn(body, key));
    if (misplaced) return `"${misplaced}" has a place of its own.`;
    const isWritten = place.session.rewrite(place.pointer, (base) => {
      const head = Object.entries(mapAt(base, place.path)).filter(([key]) => HEAD.includes(key));
      return diffValues(valueAt(base, place.path), { ...Object.fromEntries(head), ...body }, place.path);
    });
    return isWritten ? undefined : REFUSED;
  };
  return (
    <>
      <NoSchemaNote kind={identify(place.value)}>its other fields are edited as YAML</NoSchemaNote>
      <GuardedYaml place={place} label="Other fields" partOf={bodyOf} write={write} />
    </>
  );
}

interface ResourceBodyProps {
  readonly place: Place;
  readonly definition: KindDefinition | undefined;
}

/** All of a resource but its apiVersion and kind: its metadata, its spec, and what else it has at the top. */
export function ResourceBody({ place, definition }: ResourceBodyProps): ReactElement {
  const isNamed = place.path.length === 0 && !definition?.functionInput && !definition?.toolFile;
  const metadata = place.child('metadata');
  const hasSpec = !!place.field.schema.properties?.spec;
  return (
    <>
      {isNamed && (
        <>
          <Flat place={metadata} common={definition?.namespaced === false ? CLUSTER_SCOPED : NAMESPACED} />
          <hr className={classes.divider} />
        </>
      )}
      {!isNamed && !definition && <FieldView place={metadata} />}
      {hasSpec && !definition && (
        <NoSchemaNote kind={identify(place.value)}>only its values are described</NoSchemaNote>
      )}
      {hasSpec && <Flat place={place.child('spec')} />}
      {definition || hasSpec ? (
        <ObjectFields
          place={place}
          omit={isNamed ? (hasSpec ? HEAD_AND_SPEC : HEAD) : hasSpec ? TYPE_AND_SPEC : TYPE_FIELDS}
          common={hasSpec && !isNamed ? NO_FIELDS : undefined}
          adds
        />
      ) : (
        <UnknownBody place={place} />
      )}
    </>
  );
}
