import { parseFile } from '@formwork/document';
import { familyOf } from '@formwork/packs/families';
import { identify } from '@formwork/schemas';
import { memo, type ReactElement } from 'react';
import { KindIcon } from '../ui/kind-icon.tsx';
import classes from './welcome.module.css';

/** An icon for each family that a template holds, or for its first object alone. */
export const TemplateIcons = memo(function TemplateIcons({
  yaml,
  onlyFirst,
}: {
  yaml: string;
  onlyFirst?: boolean;
}): ReactElement {
  const kinds = parseFile(yaml).documents.flatMap(({ content }) => identify(content.value) ?? []);
  const byFamily = new Map(kinds.slice(0, onlyFirst ? 1 : undefined).map((kind) => [familyOf(kind).title, kind]));
  return (
    <div className={classes.icons}>
      {[...byFamily].map(([title, kind]) => (
        <KindIcon key={title} of={kind} size={onlyFirst ? 16 : 22} />
      ))}
    </div>
  );
});
