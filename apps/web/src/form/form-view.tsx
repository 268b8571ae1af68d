import type { Path } from '@formwork/document';
import type { KindDefinition } from '@formwork/schemas';
import { type FocusEvent, type KeyboardEvent, memo, type ReactElement } from 'react';
import { ResourceBody, TYPE_FIELDS } from './controls/resource-body.tsx';
import classes from './form.module.css';
import { FieldView } from './layout/field-view.tsx';
import { GoToField } from './layout/go-to-field.ts';
import layout from './layout/layout.module.css';
import { Notes } from './layout/notes.tsx';
import { moveItem } from './state/edit-entries.ts';
import type { Place } from './state/place.ts';
import { useWatch, useWrapper } from './state/watch.ts';

interface FormViewProps {
  readonly root: Place;
  readonly definition: KindDefinition | undefined;
  readonly readOnly?: boolean;
  onFocusPath?(path: Path | undefined): void;
}

/** The title shows the kind, so `apiVersion` and `kind` get a row only when a search or link leads to them. */
function OnRequest({ place }: { place: Place }): ReactElement | null {
  return useWatch(place, () => place.mark.shown) ? <FieldView place={place} /> : null;
}

const Body = memo(ResourceBody);

export function FormView({ root, definition, readOnly, onFocusPath }: FormViewProps): ReactElement {
  const { session } = root;
  const pathOf = ({ target }: FocusEvent | KeyboardEvent): Path | undefined => {
    const pointer = (target as Element).closest('[data-path]')?.getAttribute('data-path');
    return pointer ? session.wrappers.get(pointer)?.path : undefined;
  };
  const moveByKey = (event: KeyboardEvent): void => {
    if (readOnly || !event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    const path = pathOf(event) ?? [];
    const depth = path.findLastIndex((segment) => typeof segment === 'number');
    if (depth < 0) return;
    event.preventDefault();
    moveItem(root.at(...path.slice(0, depth + 1)), event.key === 'ArrowUp' ? -1 : 1);
  };
  return (
    <div className={classes.frame}>
      <fieldset
        className={classes.form}
        aria-label="Fields"
        disabled={readOnly}
        onFocus={(event) => onFocusPath?.(pathOf(event))}
        onBlur={({ relatedTarget, target }) => {
          // Moving between the radio buttons of one picker does not end its editing.
          if (!relatedTarget?.closest('[role="radiogroup"]')?.contains(target)) session.endEditing();
        }}
        onKeyDown={moveByKey}
      >
        <div className={layout.stack} {...useWrapper(root)}>
          <Notes place={root} />
          {TYPE_FIELDS.map((name) => (
            <OnRequest key={name} place={root.child(name)} />
          ))}
          <Body place={root} definition={definition} />
        </div>
      </fieldset>
      <GoToField root={root} />
    </div>
  );
}
