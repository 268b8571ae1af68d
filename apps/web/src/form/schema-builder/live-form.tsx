import { mapAt, stringAt, type Value } from '@formwork/document';
import { apiVersionOf, definitionsFrom, type Hints, type KindDefinition } from '@formwork/schemas';
import { type ReactElement, type SyntheticEvent, useDeferredValue, useMemo, useState } from 'react';
import { getPacks } from '../../catalog/packs.ts';
import { Blank, Panel } from '../../ui/panel.tsx';
import { PreviewForm } from '../preview-form.tsx';
import type { Place } from '../state/place.ts';
import { useWatch } from '../state/watch.ts';
import classes from './builder.module.css';

/** The kind that the definition gives, at the version that holds the schema. */
function definitionFor(schema: Place, definition: Value | undefined): KindDefinition | undefined {
  const version = stringAt(definition, [...schema.path.slice(schema.resource.path.length, -2), 'name']);
  return definitionsFrom(definition, getPacks(), 'workspace', 'preview').find((each) => each.version === version);
}

const LEVELS = 3;
const MOST_SHOWN = 40;

/** A form leaves most fields of a large object behind "Add field", where one that was just added would not be seen. */
function showingAll(object: Value | undefined, path: readonly string[]): Hints {
  const fields = Object.entries(mapAt(object, ['properties'])).slice(0, MOST_SHOWN);
  const below = path.length < LEVELS ? fields.filter(([name]) => /^\w+$/.test(name)) : [];
  return Object.assign(
    { [path.join('.')]: { common: fields.map(([name]) => name) } },
    ...below.map(([name, field]) => showingAll(field, [...path, name])),
  );
}

/** React hands these up to the form that holds the builder, which would take them for its own. */
const keepInside = (event: SyntheticEvent): void => event.stopPropagation();

export function LiveForm({ schema }: { schema: Place }): ReactElement {
  const latest = definitionFor(schema, useDeferredValue(useWatch(schema, () => schema.resource.value)));
  // Half way through an edit a schema may not be readable, and the form should keep what was tried in it.
  const [definition, setDefinition] = useState(latest);
  if (latest && latest !== definition) setDefinition(latest);
  const written = useDeferredValue(useWatch(schema, () => schema.value));
  const hints = useMemo(() => showingAll(mapAt(written, ['properties', 'spec']), ['spec']), [written]);
  const remark = latest ? 'to try out. Nothing here is saved.' : 'as it was before the last change.';
  return (
    <section
      className={classes.preview}
      aria-label="The form that it defines"
      onFocus={keepInside}
      onKeyDown={(event) => event.altKey && keepInside(event)}
    >
      {definition ? (
        <>
          <h3>
            {definition.kind}{' '}
            <span className={classes.faint}>
              {apiVersionOf(definition)}, {remark}
            </span>
          </h3>
          <Panel name="The preview">
            <PreviewForm definition={definition} hints={hints} />
          </Panel>
        </>
      ) : (
        <Blank title="No form yet">
          It appears once there is a group, a kind, a plural and a scope, this version is served, and each schema can be
          read.
        </Blank>
      )}
    </section>
  );
}
