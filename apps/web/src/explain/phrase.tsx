import type { FieldLink, Phrase } from '@formwork/schemas';
import { Fragment, type ReactElement } from 'react';
import { openField } from '../findings/built-resources.ts';
import { useView } from '../workspace/view.ts';
import classes from './explain.module.css';
import { numbered } from './numbered.ts';

const LONG_WORD = /\S{22}/;

export function followLink({ resourceId, path }: FieldLink): void {
  openField(resourceId ?? useView.getState().documentId ?? '', path);
}

/** A long path wraps between its parts. */
function breakable(text: string): ReactElement[] {
  return numbered(text.split(/(?<=[./])(?=\w)|(?=\[\D)/)).map(([key, part]) => (
    <Fragment key={key}>
      {key > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}

/** A phrase with a link opens its field in the form. */
export function PhraseText({ phrase: { text, link, tone, code } }: { phrase: Phrase }): ReactElement {
  const isLong = LONG_WORD.test(text);
  const content = isLong ? breakable(text) : text;
  const look = {
    className: classes.phrase,
    'data-tone': tone,
    'data-code': code || undefined,
    'data-long-word': isLong || undefined,
  };
  if (!link || !text) return <span {...look}>{content}</span>;
  return (
    <button type="button" {...look} onClick={() => followLink(link)}>
      {content}
    </button>
  );
}
