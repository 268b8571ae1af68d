import { startsWith } from '@formwork/document';
import { INT_OR_STRING, PRESERVE } from '@formwork/schemas';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { ObjectFields } from '../layout/field-view.tsx';
import type { Place } from '../state/place.ts';
import { useWatch } from '../state/watch.ts';
import classes from './builder.module.css';
import type { FieldType } from './field-types.ts';
import { withKeywords } from './keyword-fields.ts';

/** The keywords that the tree itself stands for. */
const IN_TREE = ['type', 'properties', 'required', 'items', INT_OR_STRING];
const OMITTED: Partial<Record<FieldType, readonly string[]>> = {
  map: [...IN_TREE, 'additionalProperties'],
  any: [...IN_TREE, PRESERVE],
};

export const omittedFor = (type: FieldType | undefined): readonly string[] => (type && OMITTED[type]) ?? IN_TREE;

/** Whether a schema's settings are open, and a way to switch that. A jump to one of them opens them. */
export function useSettingsToggle(place: Place, type: FieldType | undefined): [open: boolean, toggle: () => void] {
  const { session, path } = place;
  // Below the schema's own pointer, so that the mark follows a rename.
  const pointer = `${place.pointer}/(settings)`;
  const open = useWatch(place, () => session.marks.get(pointer).open === true);
  const isSought = useWatch(place, () => {
    const keyword = session.jump && startsWith(session.jump.path, path) ? session.jump.path[path.length] : undefined;
    return typeof keyword === 'string' && !omittedFor(type).includes(keyword);
  });
  useLayoutEffect(() => {
    if (isSought) session.mark(pointer, { open: true });
  }, [isSought, session, pointer]);
  return [open, () => session.mark(pointer, { open: !open })];
}

interface SettingsProps {
  readonly place: Place;
  readonly type: FieldType | undefined;
  readonly label: string;
}

export function Settings({ place, type, label }: SettingsProps): ReactElement {
  const keywords = useMemo(() => withKeywords(place, type), [place, type]);
  return (
    <fieldset className={classes.settings} aria-label={`Settings of ${label}`} data-settings>
      <ObjectFields key={type} place={keywords} omit={omittedFor(type)} />
    </fieldset>
  );
}
