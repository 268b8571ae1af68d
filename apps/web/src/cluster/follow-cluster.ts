import { notifyFailure } from '../ui/notices.ts';
import { keepConnectionChecked } from './destination/connection.ts';
import { loadReceipts, useReceipts } from './receipts.ts';

/** Starts all that keeps the page in step with the cluster. Live status loads with the first known object. */
export function followCluster(): void {
  const unsubscribe = useReceipts.subscribe((receipts) => {
    if (receipts.size === 0) return;
    unsubscribe();
    import('./status/keep-watching.ts')
      .then(({ keepWatching }) => keepWatching())
      .catch((error: unknown) => notifyFailure('Live status is not available', error));
  });
  loadReceipts();
  keepConnectionChecked();
}
