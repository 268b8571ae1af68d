import { isList } from '@formwork/document';
import { firstSentence } from '@formwork/schemas';
import { type ReactElement, useState } from 'react';
import { Description } from '../../ui/description.tsx';
import { placeholderOf } from '../plan/describe-field.ts';
import { sizeOf } from '../state/edit-field.ts';
import type { Place } from '../state/place.ts';
import { useDerived } from '../state/watch.ts';
import notes from './notes.module.css';
import classes from './section.module.css';

/** The first sentence, and the rest on request. Tab skips "More", since the field's menu has the whole text. */
export function Help({ id, text }: { id: string; text: string }): ReactElement | null {
  const [whole, setWhole] = useState(false);
  if (!text) return null;
  const shown = whole ? text : firstSentence(text);
  return (
    <p className={notes.help} data-remark>
      <span id={`${id}-help`}>
        <Description text={shown} links="untabbed" />
      </span>{' '}
      {!whole && shown.length < text.trim().replace(/\s+/g, ' ').length && (
        <button type="button" tabIndex={-1} onClick={() => setWhole(true)}>
          More
        </button>
      )}
    </p>
  );
}

/** What a list or map with no entries holds: nothing, null, or an empty one. */
export function blankText({ value, field, inherited }: Place): string | undefined {
  if (value === undefined && inherited !== undefined) return undefined;
  if (value === undefined) return field.schema.default === undefined ? undefined : placeholderOf(field);
  if (value === null) return 'null';
  if (sizeOf(value) > 0) return undefined;
  return isList(value) ? '[] (empty list)' : '{} (empty map)';
}

export function BlankNote({ place }: { place: Place }): ReactElement | null {
  const text = useDerived(place, blankText);
  return text ? <span className={classes.summary}>{text}</span> : null;
}
