import { apiVersionOf, groupKindId, type KindSummary, kindId } from '@formwork/schemas';
import { Checkbox, Modal, Select, Text } from '@mantine/core';
import { type ReactElement, useMemo, useState } from 'react';
import { type Destination, useSession } from '../api/session.ts';
import { useCatalog } from '../catalog/definitions.ts';
import { NamespaceInput } from './destination/namespace-input.tsx';
import { ObjectList } from './open/object-list.tsx';
import classes from './open/open.module.css';

export function OpenLiveDialog({ onClose }: { onClose: () => void }): ReactElement {
  const destination = useSession((state) => state.destination);
  return (
    <Modal opened onClose={onClose} size={680} title={`Open from ${destination?.context ?? 'a cluster'}`}>
      {destination ? (
        <ObjectBrowser destination={destination} onOpened={onClose} />
      ) : (
        <Text>Connect a cluster first, with the picker in the top bar.</Text>
      )}
    </Modal>
  );
}

/** Each kind once, in its preferred version. Those whose name is, or starts with, the search come first. */
function matchingKinds(kinds: ReadonlyMap<string, KindSummary>, search: string): KindSummary[] {
  const preferred = new Map([...kinds.values()].reverse().map((kind) => [groupKindId(kind), kind]));
  const wanted = search.trim().toLowerCase();
  const rank = ({ kind }: KindSummary): number =>
    kind.toLowerCase() === wanted ? 0 : kind.toLowerCase().startsWith(wanted) ? 1 : 2;
  return [...preferred.values()]
    .filter(({ kind, plural, group }) => `${kind} ${plural}.${group}`.toLowerCase().includes(wanted))
    .sort((a, b) => rank(a) - rank(b) || a.kind.localeCompare(b.kind));
}

function ObjectBrowser({ destination, onOpened }: { destination: Destination; onOpened: () => void }): ReactElement {
  const { kinds, loading, failure } = useCatalog(({ listings }) => listings.cluster);
  const [chosen, setChosen] = useState<string | null>(null);
  const [search, setSearch] = useState('');
  const [namespace, setNamespace] = useState(destination.namespace);
  const [everywhere, setEverywhere] = useState(false);
  const kind = kinds.get(chosen ?? '');
  const data = useMemo(
    () =>
      matchingKinds(kinds, search === kind?.kind ? '' : search).map((each) => ({
        value: kindId(each),
        label: each.kind,
      })),
    [kinds, search, kind],
  );
  const scoped = kind?.namespaced !== false;
  return (
    <>
      <div className={classes.filters}>
        <Select
          label="Kind"
          size="xs"
          placeholder="Search kinds"
          data-autofocus
          searchable
          selectFirstOptionOnChange
          openOnFocus={false}
          allowDeselect={false}
          nothingFoundMessage={loading ? 'Reading the cluster’s kinds' : 'The cluster serves no such kind'}
          data={data}
          filter={({ options }) => options}
          limit={200}
          value={chosen}
          onChange={setChosen}
          searchValue={search}
          onSearchChange={setSearch}
          comboboxProps={{ withinPortal: false }}
          renderOption={({ option }) => {
            const listed = kinds.get(option.value);
            return (
              <span className={classes.option}>
                {option.label} <small>{listed && apiVersionOf(listed)}</small>
              </span>
            );
          }}
        />
        <NamespaceInput
          context={destination.context}
          value={namespace}
          disabled={!scoped || everywhere}
          onChange={setNamespace}
        />
        <Checkbox
          size="xs"
          mt={28}
          label="All namespaces"
          disabled={!scoped}
          checked={everywhere}
          onChange={({ currentTarget }) => setEverywhere(currentTarget.checked)}
        />
      </div>
      {kind ? (
        <ObjectList
          key={chosen}
          context={destination.context}
          kind={kind}
          namespace={everywhere ? '*' : namespace}
          onOpened={onOpened}
        />
      ) : (
        <div className={classes.browser}>
          <p className={classes.message} role={failure ? 'alert' : undefined}>
            {failure ?? 'Choose a kind to list its objects.'}
          </p>
        </div>
      )}
    </>
  );
}
