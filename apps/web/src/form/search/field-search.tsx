import { formatPath, type Path } from '@formwork/document';
import type { Field } from '@formwork/schemas/fields';
import { Modal } from '@mantine/core';
import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useMemo, useState } from 'react';
import { useDefinition } from '../../catalog/definitions.ts';
import { editDocument } from '../../workspace/actions.ts';
import { getDocument } from '../../workspace/store.ts';
import { revealField } from '../../workspace/view.ts';
import { rootOf } from '../controls/resource-body.tsx';
import { plainHelpOf, typeOf } from '../plan/describe-field.ts';
import { findFields, indexFields, type SearchEntry } from './find-fields.ts';
import { indexWritten } from './index-written.ts';
import { resolvePath, withTypedIndexes } from './resolve-path.ts';
import classes from './search.module.css';
import { wayToField } from './way-to-field.ts';

/** Cut short, so that the parts of a path that tell two results apart stay in sight. */
const LONG_NAME = /(\w{9})\w{22,}(?=[.[])/g;

function goToField(documentId: string, root: Field, path: Path): void {
  const document = getDocument(documentId);
  if (document && !document.broken) editDocument(documentId, wayToField(root, document.value, path));
  revealField(documentId, path);
}

export function FieldSearch({ documentId, onClose }: { documentId: string; onClose: () => void }): ReactElement {
  const [{ identity, value } = { identity: undefined, value: undefined }] = useState(() => getDocument(documentId));
  const root = rootOf(identity, useDefinition(identity).definition);
  const entries = useMemo(() => [...indexFields(root), ...indexWritten(root, value)], [root, value]);
  const [{ typed, active }, setSearch] = useState({ typed: '', active: 0 });
  const id = useId();
  const results = useMemo(() => {
    const resolve = ({ path }: SearchEntry): ReturnType<typeof resolvePath> =>
      resolvePath(root, value, withTypedIndexes(path, typed));
    const distanceOf = (entry: SearchEntry): number => {
      const { missing, clashes } = resolve(entry);
      return missing + (clashes ? 100 : 0) + entry.path.length / 100;
    };
    const found = findFields(entries, typed, distanceOf).map((entry) => ({ entry, ...resolve(entry) }));
    // The schema's `a.*.b` and the document's `a.key.b` can be one place.
    const places = found.map(({ entry, path, needsKey }) => (needsKey ? entry.shownPath : formatPath(path)));
    return found.filter((_, index) => places.indexOf(places[index] ?? '') === index);
  }, [entries, typed, root, value]);
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  const pick = (path: Path): void => {
    onClose();
    goToField(documentId, root, path);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
    const result = results[active];
    if (!result || event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) setSearch({ typed, active: (active + step + results.length) % results.length });
    else pick(result.path);
  };
  return (
    <Modal.Root
      opened
      onClose={onClose}
      size={760}
      padding={0}
      radius={10}
      yOffset="10vh"
      returnFocus={false}
      transitionProps={{ duration: 0 }}
    >
      <Modal.Overlay backgroundOpacity={0.4} />
      <Modal.Content aria-label="Search fields">
        <div className={classes.query}>
          <Search size={16} />
          <input
            data-autofocus
            role="combobox"
            aria-label="Search fields"
            aria-expanded
            aria-controls={id}
            aria-activedescendant={results[active] && `${id}-${active}`}
            placeholder={`Search ${entries.length} fields of ${identity?.kind ?? 'this resource'} by name, help or path`}
            autoComplete="off"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setSearch({ typed: target.value, active: 0 })}
            onKeyDown={onKeyDown}
          />
        </div>
        <div id={id} role="listbox" aria-label="Fields" className={classes.results} tabIndex={-1}>
          {results.map(({ entry, path, missing, needsKey }, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the input above takes the keys
            <div
              key={`${entry.shownPath} ${formatPath(path)}`}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              tabIndex={-1}
              onClick={() => pick(path)}
            >
              <strong>{entry.label}</strong>
              <code title={formatPath(path)}>
                <bdi>{(missing === 0 ? formatPath(path) : entry.shownPath).replace(LONG_NAME, '$1…')}</bdi>
              </code>
              <small data-set={missing === 0 || undefined}>
                {missing === 0 ? 'set' : needsKey ? 'needs a key first' : typeOf(entry.field.schema)}
              </small>
              <span>{plainHelpOf(entry.field, entry.name).slice(0, 160)}</span>
            </div>
          ))}
        </div>
        {results.length === 0 && <p className={classes.none}>No field matches. Try one word of what it does.</p>}
      </Modal.Content>
    </Modal.Root>
  );
}
