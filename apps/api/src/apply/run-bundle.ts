import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { ApiError } from '../api-error.ts';
import type { ApplyDocument, ApplyEvent, ObjectReport } from '../contract/apply.ts';
import { awaitedBy, deferPlan } from './plan/defer-plan.ts';
import { definitionFinder } from './plan/find-definition.ts';
import { type Plan, planItem } from './plan/plan-item.ts';
import { isFoundation, orderItems } from './prepare/order-items.ts';
import { type Item, readItem } from './prepare/read-document.ts';
import { clusterFinding, Unsendable } from './report/refusal.ts';
import { awaitEstablished } from './write/await-established.ts';
import { type WriteOptions, writeItem } from './write/write-item.ts';

interface RunOptions extends Omit<WriteOptions, 'definitionOf'> {
  /** Stops the run between two writes, never during one. */
  readonly signal: AbortSignal;
  emit(event: ApplyEvent): void;
}

const CONCURRENT_DRY_RUNS = 8;
/** Discovery and the request handlers learn of a CRD a moment after it is established or changed. */
const SETTLING_MS = 3000;

/** Dry-runs every document and then, unless it is a preview or something stands in the way, writes them in order. */
export async function runBundle(documents: readonly ApplyDocument[], options: RunOptions): Promise<void> {
  try {
    const read = documents.map(readOrRefuse);
    const items = read.filter((each) => 'identity' in each);
    const run = new BundleRun({ ...options, definitionOf: definitionFinder(options.connection, items) });
    const finished = await run.run(
      items,
      read.filter((each) => 'state' in each),
    );
    options.emit({ type: 'end', outcome: options.preview ? 'previewed' : finished ? 'applied' : 'stopped' });
  } catch (error) {
    if (!(error instanceof ApiError || options.signal.aborted)) throw error;
    const message = error instanceof ApiError ? error.message : 'Formwork is shutting down. Try again in a moment.';
    options.emit({ type: 'end', outcome: 'stopped', message });
  }
}

function readOrRefuse(document: ApplyDocument): Item | ObjectReport {
  try {
    return readItem(document);
  } catch (error) {
    if (!(error instanceof Unsendable)) throw error;
    return { type: 'object', id: document.id, state: 'refused', findings: [error.finding] };
  }
}

class BundleRun {
  readonly #options: RunOptions & WriteOptions;
  readonly #reports = new Map<string, ObjectReport>();

  constructor(options: RunOptions & WriteOptions) {
    this.#options = options;
  }

  async run(readable: readonly Item[], unreadable: readonly ObjectReport[]): Promise<boolean> {
    this.#options.emit({ type: 'phase', phase: 'checking' });
    for (const report of unreadable) this.#report(report);
    const items = this.#refuseRepeats(orderItems(readable));
    const foundations: Plan[] = [];
    for (const item of items.filter(isFoundation)) foundations.push(await this.#plan(item, foundations));
    const others = await this.#each(
      items.filter((item) => !isFoundation(item)),
      (item) => this.#plan(item, foundations),
    );
    if (this.#options.preview || !this.#isClear()) return false;

    const isDeferred = (plan: Plan): boolean => plan.report.state === 'deferred';
    // A definition can itself wait for another, so foundations go in rounds.
    let waiting = [...foundations, ...others];
    for (;;) {
      const round = waiting.filter((plan) => isFoundation(plan.item) && !isDeferred(plan));
      if (round.length === 0) return this.#write(waiting);
      if (!(await this.#write(round))) return false;
      waiting = waiting.filter((plan) => !round.includes(plan));
      await this.#awaitDefinitions(round, waiting.filter(isDeferred));
      const settled = Date.now() + SETTLING_MS;
      const later = waiting.filter((plan) => isFoundation(plan.item));
      waiting = await this.#each(waiting, async (plan) =>
        isDeferred(plan) ? this.#planAfter(plan.item, round, later, settled) : plan,
      );
      if (!this.#isClear()) return false;
    }
  }

  /** The second of two documents for one object would strip the first one's fields. */
  #refuseRepeats(items: readonly Item[]): Item[] {
    const seen = new Set<string>();
    return items.filter(({ identity: { group, kind, name, namespace = this.#options.namespace }, document }) => {
      const key = JSON.stringify([group, kind, namespace, name]);
      if (!name || !seen.has(key)) return seen.add(key);
      const message = `Another document also describes ${kind} ${name}. Rename or remove one of them.`;
      const findings = [clusterFinding('error', 'repeated', ['metadata', 'name'], message)];
      this.#report({ type: 'object', id: document.id, state: 'refused', findings });
      return false;
    });
  }

  async #plan(item: Item, foundations: readonly Plan[]): Promise<Plan> {
    return this.#publish(await planItem(item, this.#options), foundations);
  }

  async #planAfter(item: Item, written: readonly Plan[], later: readonly Plan[], settled: number): Promise<Plan> {
    const plan = await planItem(item, this.#options);
    if (!awaitedBy(plan, written) || Date.now() > settled) return this.#publish(plan, later);
    await sleep(200, undefined, { signal: this.#options.signal });
    return this.#planAfter(item, written, later, settled);
  }

  async #publish(tried: Plan, foundations: readonly Plan[]): Promise<Plan> {
    const awaited = awaitedBy(
      tried,
      foundations.filter((other) => other.item !== tried.item),
    );
    const plan = awaited ? await deferPlan(tried, awaited.item, this.#options) : tried;
    this.#report(plan.report);
    return plan;
  }

  async #write(plans: readonly Plan[]): Promise<boolean> {
    if (plans.some((plan) => !plan.approved)) return false;
    this.#options.emit({ type: 'phase', phase: 'writing' });
    for (const plan of plans) {
      this.#options.signal.throwIfAborted();
      if (plan.approved?.outcome.write) this.#report({ ...plan.report, state: 'writing' });
      const report = await writeItem(plan, this.#options);
      this.#report(report);
      if (report.state !== 'applied') return false;
    }
    return true;
  }

  /** A CRD is always awaited. What only stands for one needs its operator, so it is awaited only where it is used. */
  async #awaitDefinitions(written: readonly Plan[], deferred: readonly Plan[]): Promise<void> {
    const needed = new Set(deferred.map((plan) => plan.item.identity.kind));
    for (const { item, approved } of written) {
      const isCrd = item.identity.group === 'apiextensions.k8s.io';
      if (!approved || !item.defines.some(({ kind }) => isCrd || needed.has(kind))) continue;
      this.#options.emit({ type: 'phase', phase: 'waiting' });
      await awaitEstablished(approved.subject.remote, this.#options.signal);
    }
  }

  #each<T>(inputs: readonly T[], plan: (input: T) => Promise<Plan>): Promise<Plan[]> {
    return pMap(inputs, plan, { concurrency: CONCURRENT_DRY_RUNS, signal: this.#options.signal });
  }

  #isClear(): boolean {
    return [...this.#reports.values()].every(({ state }) => state !== 'refused' && state !== 'undecided');
  }

  #report(report: ObjectReport): void {
    this.#reports.set(report.id, report);
    this.#options.emit(report);
  }
}
