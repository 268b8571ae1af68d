import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { refreshSession, useSession } from '../api/session.ts';
import { useDrafts } from '../drafts/keep-drafts.ts';
import { Banner } from '../ui/banner.tsx';

/** What the whole page is doing without, and how to get it back. */
export function PageBanners(): ReactElement {
  const lacksToken = useSession(({ session }) => session?.mode === 'laptop' && !session.authorized);
  const serverFailure = useSession((state) => state.failure);
  const draftFailure = useDrafts((state) => state.failure);
  const retry = (
    <Button variant="default" size="compact-xs" fz="xs" onClick={refreshSession}>
      Try again
    </Button>
  );
  return (
    <>
      {lacksToken && (
        <Banner>
          You can design, check and export. To reach your cluster and files, open the link that Formwork printed in its
          terminal.
        </Banner>
      )}
      {serverFailure && (
        <Banner tone="warning" action={retry}>
          {serverFailure}
        </Banner>
      )}
      {draftFailure && (
        <Banner tone="warning">
          This browser is not keeping your drafts, so download them before you leave. {draftFailure}
        </Banner>
      )}
    </>
  );
}
