import { Button, Code, Group, PasswordInput, Select, Stack, Text } from '@mantine/core';
import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { refreshSession, setDestination, useSession } from '../../api/session.ts';
import { credentialHeaders, storeClusterToken } from '../../api/token.ts';
import classes from '../controls.module.css';
import { useConnection } from './connection.ts';
import { NamespaceInput } from './namespace-input.tsx';

interface Props {
  onDone(): void;
  onInvalid(invalid: boolean): void;
}

export function DestinationForm({ onDone, onInvalid }: Props): ReactElement {
  const { session, destination } = useSession();
  const contexts = session?.contexts ?? [];
  const root = useRef<HTMLDivElement>(null);
  const authorized = session?.authorized;
  // This loads after the popover has looked for something to focus, and signing in replaces its controls.
  useEffect(() => {
    if (authorized !== undefined) root.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [authorized]);
  const choose = (name: string | null): void => {
    const chosen = contexts.find((context) => context.name === name);
    if (chosen) setDestination({ context: chosen.name, namespace: chosen.namespace || 'default' });
  };
  return (
    <Stack gap={12} ref={root} className={classes.form}>
      {contexts.length > 0 && (
        <Select
          label="Context"
          size="xs"
          description={contexts.find(({ name }) => name === destination?.context)?.server}
          inputWrapperOrder={['label', 'input', 'description']}
          placeholder="Choose a context"
          data={contexts.map(({ name }) => name)}
          value={destination?.context ?? null}
          searchable={contexts.length > 8}
          openOnFocus={false}
          allowDeselect={false}
          comboboxProps={{ withinPortal: false }}
          onChange={choose}
        />
      )}
      {destination && (
        <NamespaceInput
          key={destination.context}
          context={destination.context}
          value={destination.namespace}
          description="For resources that name no namespace."
          onChange={(namespace) => namespace !== destination.namespace && setDestination({ ...destination, namespace })}
          onEnter={onDone}
          onInvalid={onInvalid}
        />
      )}
      {session?.mode === 'shared' && <TokenForm authorized={session.authorized} user={session.user} />}
      {session?.mode === 'laptop' && contexts.length === 0 && <HowToConnect authorized={session.authorized} />}
      <ConnectionLine />
    </Stack>
  );
}

function ConnectionLine(): ReactElement {
  const { tone, label, problem } = useConnection();
  return (
    <Stack gap={6} pt={12} role="status" style={{ borderTop: '1px solid var(--fw-border)' }}>
      <Group gap={8}>
        <i className={classes.dot} data-tone={tone} />
        <Text flex={1}>{label}</Text>
        <Button variant="default" size="compact-sm" fz="xs" onClick={refreshSession}>
          Check again
        </Button>
      </Group>
      {problem && (
        <Text c="var(--fw-error)" style={{ overflowWrap: 'anywhere' }}>
          {problem}
        </Text>
      )}
    </Stack>
  );
}

function HowToConnect({ authorized }: { authorized: boolean }): ReactElement {
  if (!authorized)
    return (
      <Text>Open the link that Formwork printed in its terminal. Its token lets this page use your kubeconfig.</Text>
    );
  return (
    <Stack gap={6}>
      <Text>Formwork uses the same kubeconfig as kubectl. To name another, start it with:</Text>
      <Code block>formwork --kubeconfig FILE</Code>
      <Text mt={6}>To try applying without a cluster, start a throwaway one:</Text>
      <Code block>formwork --sandbox</Code>
    </Stack>
  );
}

function TokenForm({ authorized, user }: { authorized: boolean; user?: string }): ReactElement | undefined {
  const [token, setToken] = useState('');
  const pasted = 'Authorization' in credentialHeaders();
  const use = (next: string): void => {
    storeClusterToken(next);
    setToken('');
    refreshSession();
  };
  const bare = token.trim().replace(/^Bearer\s+/i, '');
  const valid = /^[!-~]+$/.test(bare);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (valid) use(bare);
  };
  const signedIn = (
    <Text flex={1} miw={0} style={{ overflowWrap: 'anywhere' }}>
      Signed in{' '}
      {user ? (
        <>
          as <strong>{user}</strong>
        </>
      ) : (
        'with your token'
      )}
    </Text>
  );
  // An authenticating proxy has signed this user in.
  if (authorized && !pasted) return user ? signedIn : undefined;
  if (authorized) {
    return (
      <Group gap={8}>
        {signedIn}
        <Button variant="default" size="compact-sm" fz="xs" onClick={() => use('')}>
          Forget it
        </Button>
      </Group>
    );
  }
  return (
    <form onSubmit={submit}>
      <PasswordInput
        label="Cluster token"
        size="xs"
        description="Your own bearer token. It stays in this tab, and the cluster's RBAC decides what it may do."
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        error={bare !== '' && !valid && 'A token has no spaces or accented letters.'}
        autoComplete="off"
        value={token}
        onChange={(event) => setToken(event.currentTarget.value)}
      />
      <Group gap={8} mt={10}>
        <Button type="submit">Use this token</Button>
        {pasted && (
          <Button variant="default" onClick={() => use('')}>
            Forget the token
          </Button>
        )}
      </Group>
    </form>
  );
}
