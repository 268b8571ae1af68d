import type { FieldLink, Phrase } from '@formwork/schemas';
import type { ReactElement } from 'react';
import { openField } from '../findings/built-resources.ts';
import { useView } from '../workspace/view.ts';
import classes from './explain.module.css';

const LONG_WORD = /\S{22}/;

export function followLink({ resourceId, path }: FieldLink): void {
  openField(resourceId ?? useView.getState().documentId ?? '', path);
}

/** A phrase with a link opens its field in the form. */
export function PhraseText({ phrase: { text, link, tone, code } }: { phrase: Phrase }): ReactElement {
  const look = {
    className: classes.phrase,
    'data-tone': tone,
    'data-code': code || undefined,
    'data-long-word': LONG_WORD.test(text) || undefined,
  };
  if (!link || !text) return <span {...look}>{text}</span>;
  return (
    <button type="button" {...look} onClick={() => followLink(link)}>
      {text}
    </button>
  );
}
