import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

export async function waitUntil(what: string, ready: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await ready())) {
    if (Date.now() > deadline) throw new Error(`The sandbox gave up waiting for ${what}.`);
    await sleep(100);
  }
}
