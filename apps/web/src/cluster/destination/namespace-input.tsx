import { Autocomplete } from '@mantine/core';
import { type ReactElement, useEffect, useState } from 'react';
import { namespaceList, useClusterList } from '../../api/cluster-lists.ts';
import { ApiError } from '../../api/request.ts';

interface Props {
  readonly context: string;
  readonly value: string;
  readonly description?: string;
  readonly disabled?: boolean;
  /** Called only with a valid name: when it is picked, entered, or left in the box. */
  onChange(namespace: string): void;
  onEnter?(): void;
  /** Tells whether the box holds text that is no namespace's name. */
  onInvalid?(invalid: boolean): void;
}

const NAMESPACE = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;

/** Offers the cluster's namespaces and takes any other, since many users may not list them. */
export function NamespaceInput(props: Props): ReactElement {
  const { context, value, description, disabled, onChange, onEnter, onInvalid } = props;
  const [text, setText] = useState(value);
  const { items: namespaces = [], error } = useClusterList(namespaceList(context));
  const valid = NAMESPACE.test(text.trim());
  const invalid = text.trim() !== '' && !valid;
  useEffect(() => {
    onInvalid?.(invalid);
    return () => onInvalid?.(false);
  }, [invalid, onInvalid]);
  const commit = (): void => onChange(valid ? text.trim() : value);
  const forbidden = error instanceof ApiError && error.code === 'forbidden';
  return (
    <Autocomplete
      label="Namespace"
      size="xs"
      description={forbidden ? 'You are not allowed to list namespaces. Type yours.' : description}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      error={invalid && 'Use lower-case letters, digits and hyphens.'}
      disabled={disabled}
      value={text}
      placeholder={value}
      data={namespaces.filter((name) => text === value || name.includes(text.trim())).slice(0, 100)}
      filter={({ options }) => options}
      openOnFocus={false}
      spellCheck={false}
      comboboxProps={{ withinPortal: false }}
      onChange={setText}
      onOptionSubmit={onChange}
      onBlur={commit}
      onKeyDown={({ key, currentTarget }) => {
        if (key !== 'Enter' || !valid || currentTarget.getAttribute('aria-activedescendant')) return;
        commit();
        onEnter?.();
      }}
    />
  );
}
