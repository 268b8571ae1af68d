import { parseFile } from '@formwork/document';
import { familyOf } from '@formwork/packs/families';
import { identify } from '@formwork/schemas';
import { memo, type ReactElement } from 'react';
import { KindIcon } from '../ui/kind-icon.tsx';
import classes from './welcome.module.css';

/** An icon for each family that a template holds. Its last object is the one that the others serve. */
export const TemplateIcons = memo(function TemplateIcons({
  yaml,
  onlyLast,
}: {
  yaml: string;
  onlyLast?: boolean;
}): ReactElement {
  const kinds = parseFile(yaml).documents.flatMap(({ content }) => identify(content.value) ?? []);
  const byFamily = new Map(kinds.slice(onlyLast ? -1 : 0).map((kind) => [familyOf(kind).title, kind]));
  return (
    <div className={classes.icons}>
      {[...byFamily].map(([title, kind]) => (
        <KindIcon key={title} of={kind} size={onlyLast ? 16 : 22} />
      ))}
    </div>
  );
});
