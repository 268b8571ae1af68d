/** Less than the 30 seconds that Kubernetes gives a pod. */
const GRACE_MS = 20_000;

/** The first signal lets `cleanUp` finish. A second one, or the end of the grace period, does not wait. */
export function onShutdown(cleanUp: () => Promise<void>): void {
  let stopping = false;
  const stop = (): void => {
    if (stopping) process.exit(1);
    stopping = true;
    setTimeout(stop, GRACE_MS);
    cleanUp().then(() => process.exit(0), stop);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}
