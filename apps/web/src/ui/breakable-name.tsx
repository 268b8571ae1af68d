import { Fragment, type ReactNode } from 'react';

/** Lets a long name wrap after a dot, a slash or an underscore, or between the words of a kind. */
export function BreakableName({ name }: { name: string }): ReactNode {
  return name.split(/(?<=[./_])|(?<=[a-z])(?=[A-Z])/).map((part, place) => (
    <Fragment key={place}>
      {place > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}
