import { apiVersionOf, type KindSummary, kindId } from '@formwork/schemas';
import { Button, Loader, Modal, TextInput } from '@mantine/core';
import fuzzysort from 'fuzzysort';
import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useMemo, useState } from 'react';
import { useSession } from '../api/session.ts';
import { builtInOrder } from '../catalog/definitions.ts';
import { SOURCE_LABELS, useKinds } from '../catalog/kinds.ts';
import { refreshClusterKinds, useListings } from '../catalog/listings.ts';
import { openDialog } from '../ui/dialogs.ts';
import classes from './kinds.module.css';
import { startResource } from './new-resource.ts';

const MOST_SHOWN = 80;

/** The user's own CRDs, then the kinds that a pack knows, then the rest of the cluster's. */
function rank(kind: KindSummary): number {
  if (kind.source !== 'cluster' && kind.source !== 'built-in') return -1;
  return builtInOrder.get(kindId(kind)) ?? builtInOrder.size;
}

function byUse(a: KindSummary, b: KindSummary): number {
  const isPreview = (kind: KindSummary): number => Number(/alpha|beta/.test(kind.version));
  return (
    rank(a) - rank(b) || a.group.localeCompare(b.group) || a.kind.localeCompare(b.kind) || isPreview(a) - isPreview(b)
  );
}

function search(kinds: readonly KindSummary[], query: string): readonly KindSummary[] {
  if (!query.trim()) return kinds;
  const places = new Map(kinds.map((kind, place) => [kind, place]));
  return [...fuzzysort.go(query, kinds, { keys: ['kind', apiVersionOf], threshold: 0.3, limit: kinds.length })]
    .sort((a, b) => b.score - a.score || (places.get(a.obj) ?? 0) - (places.get(b.obj) ?? 0))
    .map(({ obj }) => obj);
}

export function KindPicker({ after, onClose }: { after?: string; onClose: () => void }): ReactElement {
  const kinds = useKinds();
  const cluster = useListings((listings) => listings.cluster);
  const connected = useSession((state) => state.destination !== undefined);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const ordered = useMemo(() => kinds.toSorted(byUse), [kinds]);
  const matches = useMemo(() => search(ordered, query), [ordered, query]);
  const shown = matches.slice(0, MOST_SHOWN);

  useEffect(() => void refreshClusterKinds(), []);
  useEffect(() => void document.getElementById(`kind-${active}`)?.scrollIntoView({ block: 'nearest' }), [active]);

  const pick = (kind: KindSummary | undefined): void => {
    if (!kind) return;
    onClose();
    startResource(kind, after);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (direction === undefined) return;
    event.preventDefault();
    if (direction === 0) pick(shown[active]);
    else setActive((active + direction + shown.length) % (shown.length || 1));
  };

  return (
    <Modal opened onClose={onClose} title="Add resource" size={660} returnFocus={false}>
      <TextInput
        data-autofocus
        role="combobox"
        aria-label="Search kinds"
        aria-expanded
        aria-controls="kinds"
        aria-activedescendant={shown[active] && `kind-${active}`}
        placeholder="Search by kind or API group"
        leftSection={<Search size={15} />}
        rightSection={cluster.loading && <Loader size={14} color="gray" />}
        value={query}
        onKeyDown={onKeyDown}
        onChange={(event) => {
          setQuery(event.currentTarget.value);
          setActive(0);
        }}
      />
      <div id="kinds" role="listbox" aria-label="Kinds" className={classes.kinds}>
        {shown.map((kind, place) => (
          <button
            key={kindId(kind)}
            id={`kind-${place}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={place === active}
            className={classes.kind}
            onClick={() => pick(kind)}
          >
            <strong>{kind.kind}</strong> <span>{apiVersionOf(kind)}</span>{' '}
            <small title={kind.origin}>
              {kind.deprecation !== undefined && 'Deprecated · '}
              {SOURCE_LABELS[kind.source]}
            </small>
            {kind.about && <p>{kind.about}</p>}
          </button>
        ))}
      </div>
      <p className={classes.note} role="status">
        {matches.length === 0 && 'No kind matches. Add its CRD, or connect to a cluster that serves it. '}
        {matches.length > shown.length && `Type to find the other ${matches.length - shown.length} kinds. `}
        {cluster.silentGroups && `The cluster did not list the kinds of ${cluster.silentGroups}. `}
        {cluster.failure && `The cluster's kinds could not be read. ${cluster.failure}`}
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
      </div>
    </Modal>
  );
}
