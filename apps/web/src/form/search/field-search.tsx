import { applyEdits, formatPath, type Path } from '@formwork/document';
import { type Field, typeOf } from '@formwork/schemas/fields';
import { Combobox } from '@mantine/core';
import { type ReactElement, useMemo, useState } from 'react';
import { SearchDialog } from '../../ui/search-dialog.tsx';
import { changeDocument } from '../../workspace/actions.ts';
import { getDocument } from '../../workspace/store.ts';
import { revealField, useView } from '../../workspace/view.ts';
import { useDocumentSchema } from '../document-schema.ts';
import { plainHelpOf } from '../plan/describe-field.ts';
import { keyOrderOf } from '../plan/field-order.ts';
import { findFields, indexFields, type SearchEntry } from './find-fields.ts';
import { indexWritten } from './index-written.ts';
import { resolvePath, sharedItems, withTypedIndexes } from './resolve-path.ts';
import { wayToField } from './way-to-field.ts';

/** Long names in a path are shortened, to keep the parts that differ between results visible. */
const LONG_NAME = /(\w{9})\w{22,}(?=[.[])/g;

function goToField(documentId: string, root: Field, path: Path): void {
  const document = getDocument(documentId);
  if (document && !document.broken) {
    const edits = wayToField(root, document.value, path);
    changeDocument(documentId, (file, index) => applyEdits(file, index, edits, keyOrderOf(root)));
  }
  revealField(documentId, path);
}

export function FieldSearch({ documentId, onClose }: { documentId: string; onClose: () => void }): ReactElement {
  const [{ identity, value } = { identity: undefined, value: undefined }] = useState(() => getDocument(documentId));
  const { root, definition } = useDocumentSchema(documentId);
  const entries = useMemo(() => [...indexFields(root), ...indexWritten(root, value)], [root, value]);
  const [focus] = useState(() => useView.getState().focusedPath ?? []);
  const [typed, setTyped] = useState('');
  const results = useMemo(() => {
    const resolve = ({ path }: SearchEntry): ReturnType<typeof resolvePath> =>
      resolvePath(root, value, withTypedIndexes(path, typed), focus);
    const distanceOf = (entry: SearchEntry): number => {
      const { path, missing, clashes } = resolve(entry);
      return missing + (clashes ? 100 : 0) - 10 * sharedItems(path, focus) + entry.path.length / 100;
    };
    const found = findFields(entries, typed, distanceOf).map((entry) => ({ entry, ...resolve(entry) }));
    // The schema's `a.*.b` and the document's `a.key.b` can be one place.
    const places = found.map(({ entry, path, needsKey }) => (needsKey ? entry.shownPath : formatPath(path)));
    return found.filter((_, index) => places.indexOf(places[index] ?? '') === index);
  }, [entries, typed, root, value, focus]);

  const pick = (path: Path): void => {
    onClose();
    goToField(documentId, root, path);
  };
  return (
    <SearchDialog
      label="Search fields"
      placeholder={`Search ${entries.length} fields of ${(definition ?? identity)?.kind ?? 'this file'} by name, help or path`}
      typed={typed}
      resultsLabel="Fields"
      resultsKey={`${entries.length} ${typed}`}
      note={results.length === 0 && 'No field matches. Try one word of what it does.'}
      onType={setTyped}
      onClose={onClose}
    >
      {results.map(({ entry, path, missing, needsKey }) => (
        <Combobox.Option
          key={`${entry.shownPath} ${formatPath(path)}`}
          value={formatPath(path)}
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
        </Combobox.Option>
      ))}
    </SearchDialog>
  );
}
