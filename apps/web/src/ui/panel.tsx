import { Button, Loader } from '@mantine/core';
import { type ReactElement, type ReactNode, Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { notifyFailure } from './notices.ts';
import classes from './ui.module.css';

/** A centred line or two for a panel that is empty, loading or has failed. */
export function Blank({ title, children }: { title?: string; children?: ReactNode }): ReactElement {
  return (
    <div className={classes.blank}>
      {title && <strong>{title}</strong>}
      {children}
    </div>
  );
}

export function Loading(): ReactElement {
  return (
    <Blank>
      <Loader size="sm" color="gray" role="status" aria-label="Loading" />
    </Blank>
  );
}

/** The text lives in the store, outside React, so a panel that crashes takes nothing with it. */
export function Panel({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const failed = ({ resetErrorBoundary }: FallbackProps): ReactElement => (
    <div role="alert" className={classes.blank}>
      <strong>{name} stopped working</strong>
      <span>Your YAML is safe, and Download YAML still works. If trying again does not help, reload the page.</span>
      <Button variant="default" onClick={resetErrorBoundary}>
        Try again
      </Button>
    </div>
  );
  return (
    <ErrorBoundary fallbackRender={failed}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </ErrorBoundary>
  );
}

export function LateDialog({ onFailure, children }: { onFailure: () => void; children: ReactNode }): ReactElement {
  const fail = (error: unknown): void => {
    notifyFailure('That dialog stopped working', error);
    onFailure();
  };
  return (
    <ErrorBoundary fallback={null} onError={fail}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
