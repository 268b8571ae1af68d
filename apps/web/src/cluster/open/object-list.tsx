import type { ObjectSummary } from '@formwork/api/contract/cluster';
import { apiVersionOf, type KindSummary } from '@formwork/schemas';
import { Button, Combobox, Loader, TextInput, useCombobox } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { objectList, queryClient, useClusterPages } from '../../api/cluster-lists.ts';
import { ageOf } from '../age.ts';
import classes from './open.module.css';
import { openObject } from './open-object.ts';

interface Props {
  readonly context: string;
  readonly kind: KindSummary;
  /** `*` for all. */
  readonly namespace: string;
  onOpened(): void;
}

const ROWS_A_PAGE = 100;

export function ObjectList({ context, kind, namespace, onOpened }: Props): ReactElement {
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(ROWS_A_PAGE);
  const combobox = useCombobox({ opened: true });
  const type = { apiVersion: apiVersionOf(kind), kind: kind.kind };
  const list = useClusterPages(objectList({ context, ...type, namespace }));
  const opening = useMutation(
    {
      mutationFn: ({ name, namespace }: Pick<ObjectSummary, 'name' | 'namespace'>) =>
        openObject(context, { ...type, name, namespace }),
      onSuccess: onOpened,
      networkMode: 'always',
    },
    queryClient,
  );

  const wanted = search.trim();
  const matches = (list.items ?? [])
    .filter(({ name }) => name.toLowerCase().includes(wanted.toLowerCase()))
    .sort((a, b) => Number(b.name === wanted) - Number(a.name === wanted));
  // A user may be allowed to read an object but not to list it, and its page may not be loaded yet.
  const mayBeUnlisted = (!list.items || list.loadMore) && !matches.some(({ name }) => name === wanted);
  const typed =
    wanted && mayBeUnlisted && !(kind.namespaced && namespace === '*')
      ? [{ name: wanted, namespace: kind.namespaced ? namespace : undefined, created: undefined }]
      : [];
  // Enter opens the first, so the name as typed goes before those that only hold it.
  const options = [...typed, ...matches.slice(0, limit)];
  const open = (index: number): void => {
    const object = options[index];
    if (object && !opening.isPending) opening.mutate(object);
  };
  const showMore = (): void => {
    if (matches.length <= limit) list.loadMore?.();
    setLimit(limit + ROWS_A_PAGE);
  };
  const problem =
    opening.error?.message ?? (list.error && `There is no list, but you can type a name. ${list.error.message}`);
  const place = !kind.namespaced || namespace === '*' ? 'the cluster' : namespace;
  return (
    <Combobox store={combobox} onOptionSubmit={(index) => open(Number(index))}>
      <div className={classes.browser}>
        <Combobox.EventsTarget withExpandedAttribute={false}>
          <TextInput
            variant="unstyled"
            className={classes.search}
            aria-label="Name"
            placeholder="Filter by name"
            autoFocus
            leftSection={list.loading || opening.isPending ? <Loader size={14} color="gray" /> : <Search size={14} />}
            value={search}
            onChange={({ currentTarget }) => {
              setSearch(currentTarget.value);
              combobox.resetSelectedOption();
            }}
            onKeyDown={({ key }) => key === 'Enter' && combobox.getSelectedOptionIndex() < 0 && open(0)}
          />
        </Combobox.EventsTarget>
        {problem && (
          <p className={classes.problem} role="alert">
            {problem}
          </p>
        )}
        <Combobox.Options className={classes.objects} aria-label="Objects" tabIndex={0} hidden={options.length === 0}>
          {options.map((object, index) => (
            <Combobox.Option
              key={`${object.namespace}/${object.name}`}
              value={String(index)}
              className={classes.option}
            >
              {object === typed[0] ? `Open “${object.name}”` : object.name}{' '}
              <small>
                {[namespace === '*' && object.namespace, ageOf(object.created)].filter(Boolean).join(' · ')}
              </small>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        {list.items && options.length === 0 && (
          <p className={classes.message}>
            No {kind.kind} {wanted && 'of that name '}in {place}.
          </p>
        )}
        {(matches.length > limit || list.loadMore) && (
          <Button variant="default" m={8} flex="none" loading={list.loading} onClick={showMore}>
            Show more
          </Button>
        )}
      </div>
    </Combobox>
  );
}
