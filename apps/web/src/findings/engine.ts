import { type Remote, wrap } from 'comlink';
import { useFindingsStore } from './store.ts';
import type { Engine } from './validation.worker.ts';

let engine: Remote<Engine> | undefined;

/** The worker, started on first use. It is a script of its own because ajv needs a looser policy than the page's. */
export function getEngine(): Remote<Engine> {
  if (engine) return engine;
  const worker = new Worker(new URL('./validation.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => useFindingsStore.setState({ failure: 'The checker did not load.' }));
  engine = wrap<Engine>(worker);
  return engine;
}
