import { apiVersionOf, kindId } from '@formwork/schemas';
import { Button, Combobox, Loader, Modal, TextInput, useCombobox } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useSession } from '../api/session.ts';
import { useCatalog } from '../catalog/definitions.ts';
import { refreshListing } from '../catalog/keep-catalog.ts';
import { sourceLabel, useKinds } from '../catalog/kinds.ts';
import { allowHosts } from '../catalog/location-sources.ts';
import { openDialog } from '../ui/dialogs.ts';
import { KindIcon } from '../ui/kind-icon.tsx';
import { SelectFirst } from '../ui/select-first.ts';
import classes from './kinds.module.css';
import { startResource } from './new-resource.ts';
import { orderKinds, searchKinds } from './search-kinds.ts';

const MOST_SHOWN = 80;

export function KindPicker({ after, onClose }: { after?: string; onClose: () => void }): ReactElement {
  const kinds = useKinds();
  const { cluster, folder, remote, 'built-in': builtIn } = useCatalog((state) => state.listings);
  const connected = useSession((state) => state.destination !== undefined);
  const allowedHosts = useCatalog((state) => state.allowedHosts);
  const catalogHost = useSession(({ session }) => session?.schemaLocations?.catalogHost);
  const combobox = useCombobox({ opened: true });
  const [query, setQuery] = useState('');
  const ordered = useMemo(() => orderKinds(kinds, builtIn.kinds.keys()), [kinds, builtIn]);
  const matches = useMemo(() => searchKinds(ordered, query), [ordered, query]);
  const shown = matches.slice(0, MOST_SHOWN);

  useEffect(() => {
    for (const name of ['cluster', 'folder', 'remote'] as const) refreshListing(name);
  }, []);

  const searchCatalog = (host: string): void => {
    allowHosts([host]);
    refreshListing('remote');
    combobox.focusTarget();
  };

  const pick = (id: string): void => {
    const kind = shown.find((each) => kindId(each) === id);
    onClose();
    if (kind) startResource(kind, after);
  };

  return (
    <Modal opened onClose={onClose} title="Add resource" size={660} returnFocus={false}>
      <Combobox store={combobox} onOptionSubmit={pick}>
        {/* The list is always open, so Escape is left to close the dialog. */}
        <Combobox.EventsTarget withExpandedAttribute data-mantine-stop-propagation={false}>
          <TextInput
            data-autofocus
            aria-label="Search kinds"
            placeholder="Search by kind, short name or API group"
            leftSection={<Search size={15} />}
            rightSection={(cluster.loading || folder.loading || remote.loading) && <Loader size={14} color="gray" />}
            value={query}
            onChange={(event) => setQuery(event.currentTarget.value)}
          />
        </Combobox.EventsTarget>
        <Combobox.Options aria-label="Kinds" className={classes.kinds}>
          {shown.map((kind) => (
            <Combobox.Option key={kindId(kind)} value={kindId(kind)} className={classes.kind}>
              <KindIcon of={kind} size={28} />
              <strong>{kind.kind}</strong> <span>{apiVersionOf(kind)}</span>{' '}
              <small title={kind.origin}>
                {kind.deprecation !== undefined && 'Deprecated · '}
                {sourceLabel(kind)}
              </small>
              {kind.about && <p>{kind.about}</p>}
            </Combobox.Option>
          ))}
        </Combobox.Options>
        <SelectFirst key={shown.map(kindId).join()} store={combobox} />
      </Combobox>
      <p className={classes.note} role="status">
        {matches.length === 0 && 'No kind matches. Add its CRD, or connect to a cluster that serves it. '}
        {matches.length > shown.length && `Type to find the other ${matches.length - shown.length} kinds. `}
        {!!cluster.unanswered?.length && `The cluster did not list the kinds of ${cluster.unanswered.join(', ')}. `}
        {cluster.failure && `The cluster's kinds could not be read. ${cluster.failure} `}
        {folder.failure ?? remote.failure}
      </p>
      <div className={classes.footer}>
        <Button variant="default" onClick={() => openDialog({ type: 'templates' })}>
          Start from a template
        </Button>
        {connected && (
          <Button variant="default" onClick={() => openDialog({ type: 'open-live' })}>
            Open from cluster
          </Button>
        )}
        <Button variant="default" onClick={() => openDialog({ type: 'add-crds' })}>
          Add CRDs
        </Button>
        {catalogHost && !allowedHosts.includes(catalogHost) && (
          <Button variant="default" onClick={() => searchCatalog(catalogHost)}>
            Search {catalogHost}
          </Button>
        )}
      </div>
    </Modal>
  );
}
