import type { ReactNode } from 'react';
import { descriptionParts } from './description-parts.ts';
import classes from './ui.module.css';

interface Props {
  readonly text: string;
  /** `untabbed` keeps links out of the way between inputs. Inside a button or a menu they must be `text`. */
  readonly links?: 'tabbed' | 'untabbed' | 'text';
}

/** A schema's description, with its code and links. */
export function Description({ text, links = 'tabbed' }: Props): ReactNode {
  return descriptionParts(text).map((part, place) => {
    if (part.type === 'code' || part.type === 'block')
      return (
        <code key={place} className={classes.code} data-type={part.type}>
          {part.text}
        </code>
      );
    if (part.type !== 'link' || links === 'text') return part.text;
    return (
      <a
        key={place}
        className={classes.link}
        href={part.url}
        title={part.url}
        target="_blank"
        rel="noopener noreferrer"
        tabIndex={links === 'untabbed' ? -1 : undefined}
      >
        {part.text}
      </a>
    );
  });
}
