import { isList, isMap, type Path, type Value, valueAt } from '@formwork/document';
import { identify } from '@formwork/schemas';
import type { Field } from '@formwork/schemas/fields';
import { Modal } from '@mantine/core';
import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useMemo, useState } from 'react';
import { useCatalog, useDefinition } from '../../catalog/definitions.ts';
import { editDocument } from '../../workspace/actions.ts';
import { getDocument } from '../../workspace/store.ts';
import { revealField } from '../../workspace/view.ts';
import { rootOf } from '../controls/resource-body.tsx';
import { helpOf, typeOf } from '../plan/describe-field.ts';
import { findFields, indexFields, type SearchEntry } from './find-fields.ts';
import { resolvePath } from './resolve-path.ts';
import classes from './search.module.css';

/** Cut short, so that the parts of a path that tell two results apart stay in sight. */
const LONG_NAME = /(\w{9})\w{22,}/g;

/** The fields of the resources embedded in a value, each by its own kind's schema. */
function embeddedFields(field: Field | undefined, value: Value | undefined, path: Path): SearchEntry[] {
  if (!field || !(isMap(value) || isList(value))) return [];
  const embeds = field.hint.control === 'embedded-resource' || field.schema['x-kubernetes-embedded-resource'];
  const key = embeds && path.length > 0 ? identify(value) : undefined;
  const definition = key && useCatalog.getState().catalog.get(key);
  if (definition)
    return indexFields(rootOf(key, definition), path).filter(
      (each) => !field.schema.properties?.[String(each.path[path.length])],
    );
  const entries = isList(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([segment, child]) => embeddedFields(field.child(segment), child, [...path, segment]));
}

function goToField(documentId: string, path: Path): void {
  const document = getDocument(documentId);
  const parent = path.slice(0, -1);
  const isMissing = (valueAt(document?.value, parent) ?? null) === null;
  if (isMissing && !document?.broken) editDocument(documentId, [{ op: 'set', path: parent, value: {} }]);
  revealField(documentId, path);
}

export function FieldSearch({ documentId, onClose }: { documentId: string; onClose: () => void }): ReactElement {
  const [{ identity, value } = { identity: undefined, value: undefined }] = useState(() => getDocument(documentId));
  const root = rootOf(identity, useDefinition(identity).definition);
  const entries = useMemo(() => [...indexFields(root), ...embeddedFields(root, value, [])], [root, value]);
  const [{ typed, active }, setSearch] = useState({ typed: '', active: 0 });
  const id = useId();
  const results = useMemo(() => {
    const resolve = ({ path }: SearchEntry): ReturnType<typeof resolvePath> => resolvePath(root, value, path);
    const distanceOf = (entry: SearchEntry): number => {
      const { missing, clashes } = resolve(entry);
      return missing + (clashes ? 100 : 0) + entry.path.length / 100;
    };
    return findFields(entries, typed, distanceOf).map((entry) => ({ entry, ...resolve(entry) }));
  }, [entries, typed, root, value]);
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  const pick = (path: Path): void => {
    onClose();
    goToField(documentId, path);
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
          {results.map(({ entry, path, missing }, index) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the input above takes the keys
            <div
              key={entry.shownPath}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              tabIndex={-1}
              onClick={() => pick(path)}
            >
              <strong>{entry.label}</strong>
              <code title={entry.shownPath}>
                <bdi>{entry.shownPath.replace(LONG_NAME, '$1…')}</bdi>
              </code>
              <small data-set={missing === 0 || undefined}>{missing === 0 ? 'set' : typeOf(entry.field.schema)}</small>
              <span>{helpOf(entry.field).slice(0, 160)}</span>
            </div>
          ))}
        </div>
        {results.length === 0 && <p className={classes.none}>No field matches. Try one word of what it does.</p>}
      </Modal.Content>
    </Modal.Root>
  );
}
