import { Combobox } from '@mantine/core';
import { FileText, TextSearch } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { KindIcon } from '../ui/kind-icon.tsx';
import { SearchDialog } from '../ui/search-dialog.tsx';
import { getDocument, useWorkspace } from '../workspace/store.ts';
import { goToLine, selectDocument, selectFile } from '../workspace/view.ts';
import { findNamed, findText, listNamed, type Match, MOST_LINES } from './find-matches.ts';

const TYPE_NAMES = { resource: 'Resource', file: 'File', text: 'Text' };

function MatchIcon({ type, documentId }: Match): ReactElement {
  if (type === 'resource') return <KindIcon of={getDocument(documentId)?.identity} />;
  return type === 'file' ? <FileText size={15} /> : <TextSearch size={15} />;
}

export function FindDialog({ onClose }: { onClose: () => void }): ReactElement {
  const files = useWorkspace((state) => state.files);
  const named = useMemo(() => listNamed(files), [files]);
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const lines = useMemo(() => findText(files, query), [files, query]);
  const matches = [...useMemo(() => findNamed(named, query), [named, query]), ...lines];

  const pick = ({ fileId, documentId, position }: Match): void => {
    onClose();
    if (documentId) selectDocument(documentId);
    else selectFile(fileId);
    if (position) goToLine(position);
  };
  const more = lines.length === MOST_LINES && `These are the first ${MOST_LINES} lines. Type more to narrow them.`;
  return (
    <SearchDialog
      label="Find resources, files and text"
      placeholder="Find a resource, a file or any text"
      typed={typed}
      resultsLabel="Matches"
      resultsKey={`${files.length} ${query}`}
      note={query && matches.length === 0 ? 'Nothing in the open files matches.' : more}
      onType={setTyped}
      onClose={onClose}
    >
      {matches.map((match, place) => (
        <Combobox.Option key={place} value={String(place)} data-type={match.type} onClick={() => pick(match)}>
          <MatchIcon {...match} />
          <strong>{match.title}</strong>{' '}
          <code title={match.place}>
            <bdi>{match.place}</bdi>
          </code>{' '}
          <small>{TYPE_NAMES[match.type]}</small>
        </Combobox.Option>
      ))}
    </SearchDialog>
  );
}
