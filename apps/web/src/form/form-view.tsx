import { type Path, toPointer } from '@formwork/document';
import type { KindDefinition } from '@formwork/schemas';
import { type FocusEvent, type KeyboardEvent, memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import { ResourceBody, TYPE_FIELDS } from './controls/resource-body.tsx';
import classes from './form.module.css';
import { canOpenAlone, drawnPlace, isCutOff, openAlone, showWholeForm } from './layout/alone.ts';
import { FieldView, ObjectFields } from './layout/field-view.tsx';
import { GoToField, INPUT } from './layout/go-to-field.ts';
import { type Focused, useKeptFocus } from './layout/keep-focus.ts';
import layout from './layout/layout.module.css';
import { Notes } from './layout/notes.tsx';
import { noteSkipped } from './state/calm-findings.ts';
import { moveItem } from './state/edit-entries.ts';
import type { Place } from './state/place.ts';
import { useWatch, useWrapper } from './state/watch.ts';

interface FormViewProps {
  readonly root: Place;
  readonly definition: KindDefinition | undefined;
  /** The root is a map like any other, with no kind and no metadata. */
  readonly plain?: boolean;
  readonly readOnly?: boolean;
  onFocusPath?(path: Path | undefined): void;
}

/** The title shows the kind, so `apiVersion` and `kind` get a row only when a search or link leads to them. */
function OnRequest({ place }: { place: Place }): ReactElement | null {
  return useWatch(place, () => place.mark.shown) ? <FieldView place={place} /> : null;
}

const Body = memo(ResourceBody);
const ITEM = {};

function SectionAlone({ place }: { place: Place }): ReactElement {
  const isGone = useWatch(place, () => isCutOff(place));
  useLayoutEffect(() => {
    const hadFocus = document.activeElement === document.body || !!document.activeElement?.closest('[data-path]');
    if (isGone) place.session.goTo({ path: place.path.slice(0, -1), focus: hadFocus ? 'add' : undefined });
  }, [isGone, place]);
  return <FieldView place={place} entry={typeof place.segment === 'number' ? ITEM : undefined} />;
}

export function FormView({ root, definition, plain, readOnly, onFocusPath }: FormViewProps): ReactElement {
  const { session } = root;
  const alone = useWatch(root, () => session.alone.at(-1));
  const form = useRef<HTMLFieldSetElement>(null);
  const focused = useRef<Focused>(null);
  useKeptFocus(session, form, focused);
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
  const openByKey = (event: KeyboardEvent): void => {
    const path = event.altKey && event.key === 'Enter' && pathOf(event);
    if (!path || !canOpenAlone(root.at(...path))) return;
    event.preventDefault();
    event.stopPropagation();
    openAlone(session, path, path);
  };
  const leaveByKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    // In a menu, a search or a key's input, Escape cancels that.
    const isFree = event.currentTarget.contains(target) && !target.matches('[data-aside]') && !event.defaultPrevented;
    if (alone && event.key === 'Escape' && isFree) showWholeForm(session, pathOf(event));
  };
  return (
    <div className={classes.frame}>
      <fieldset
        ref={form}
        className={classes.form}
        aria-label="Fields"
        disabled={readOnly}
        onFocus={(event) => {
          const path = pathOf(event);
          focused.current = { element: event.target, path: path ?? [] };
          onFocusPath?.(path);
        }}
        onBlur={(event) => {
          const { relatedTarget, target } = event;
          focused.current = null;
          const path = target.matches(INPUT) && pathOf(event);
          if (path) noteSkipped(root, root.at(...path));
          // Moving between the radio buttons of one picker does not end its editing.
          if (!relatedTarget?.closest('[role="radiogroup"]')?.contains(target)) session.endEditing();
        }}
        onKeyDownCapture={openByKey}
        onKeyDown={(event) => {
          moveByKey(event);
          leaveByKey(event);
        }}
      >
        <div className={layout.stack} {...useWrapper(root)}>
          {alone ? (
            <SectionAlone key={toPointer(alone)} place={drawnPlace(root, alone)} />
          ) : (
            <>
              <Notes place={root} />
              {!plain && TYPE_FIELDS.map((name) => <OnRequest key={name} place={root.child(name)} />)}
              {plain ? <ObjectFields place={root} adds /> : <Body place={root} definition={definition} />}
            </>
          )}
        </div>
      </fieldset>
      <GoToField root={root} />
    </div>
  );
}
