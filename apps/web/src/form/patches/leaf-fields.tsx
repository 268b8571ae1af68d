import { formatPath, isMap, mapAt, type Path, startsWith, toPointer, type Value, valueAt } from '@formwork/document';
import { secretPaths } from '@formwork/schemas/fields';
import { type ReactElement, useState } from 'react';
import { getPacks } from '../../catalog/packs.ts';
import { BreakableName } from '../../ui/breakable-name.tsx';
import { FieldView } from '../layout/field-view.tsx';
import layout from '../layout/layout.module.css';
import { Rows } from '../layout/rows.tsx';
import type { Place } from '../state/place.ts';
import { useDerived, useWatch } from '../state/watch.ts';
import classes from './patches.module.css';

/** A list counts as one value, since a patch replaces it whole. */
function leavesOf(values: readonly (Value | undefined)[], path: Path): Path[] {
  const [leading] = values.filter((value) => value !== undefined);
  const keys = new Set(values.flatMap((value) => Object.keys(mapAt(value, []))));
  if (!isMap(leading) || keys.size === 0 || values.includes(null)) return [path];
  return [...keys].flatMap((key) =>
    leavesOf(
      values.map((value) => valueAt(value, [key])),
      [...path, key],
    ),
  );
}

function pathsIn(place: Place): Path[] {
  const { resource, inherited, value } = place;
  const inside = place.path.slice(resource.path.length);
  const secrets = [resource.value, resource.inherited].flatMap((object) => secretPaths(object ?? null, getPacks()));
  const hasOwnRow = ([first]: Path): boolean => place === resource && /^(apiVersion|kind|metadata)$/.test(`${first}`);
  return leavesOf([inherited, value], []).filter(
    (path) =>
      path.length > 0 && !hasOwnRow(path) && !secrets.some((secret) => startsWith(secret, [...inside, ...path])),
  );
}

/** Free-form YAML as a row for each value, so that each can be inherited and overridden. */
export function LeafFields({ place }: { place: Place }): ReactElement | null {
  const { session, pointer } = place;
  const paths = useDerived(place, pathsIn);
  const isOverridden = useWatch(place, () =>
    paths.some((path) => session.extras?.notes.has(pointer + toPointer(path))),
  );
  const [toggled, setToggled] = useState<boolean>();
  const open = toggled ?? (session.isPatch || isOverridden);
  if (paths.length === 0) return null;
  const row = (index: number): ReactElement => {
    const path = paths[index] ?? [];
    const leaf = place.at(...path);
    const label = (
      <label className={classes.path} htmlFor={leaf.id}>
        <BreakableName name={formatPath(path)} />
      </label>
    );
    return <FieldView key={leaf.pointer} place={leaf} entry={{ keyInput: label }} />;
  };
  return (
    <details className={classes.leaves} open={open} onToggle={({ currentTarget }) => setToggled(currentTarget.open)}>
      <summary>Value by value</summary>
      {open && (
        <div className={layout.entries}>
          <Rows
            place={place}
            count={paths.length}
            row={row}
            indexOf={(name) => paths.findIndex(([first]) => first === name)}
          />
        </div>
      )}
    </details>
  );
}
