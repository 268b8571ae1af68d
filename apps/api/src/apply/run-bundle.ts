import { setTimeout as sleep } from 'node:timers/promises';
import type { Pack } from '@formwork/schemas';
import pMap from 'p-map';
import { ApiError } from '../api-error.ts';
import type { ApplyDocument, ApplyEvent, ObjectReport } from '../contract/apply.ts';
import { deferPlan } from './plan/defer-plan.ts';
import { definitionFinder } from './plan/find-definition.ts';
import { prerequisiteFinder } from './plan/find-prerequisite.ts';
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

/** The time just after a round of writes, in which a refusal that names one of them is tried again. */
interface Settling {
  findWritten(refused: Plan): Plan | undefined;
  readonly until: number;
}

const CONCURRENT_DRY_RUNS = 8;
/** Discovery, admission and RBAC learn of an object a moment after it is written. */
const SETTLING_MS = 3000;

/** Dry-runs every document and then, unless it is a preview or something stands in the way, writes them in order. */
export async function runBundle(documents: readonly ApplyDocument[], options: RunOptions): Promise<void> {
  try {
    const read = documents.map((document) => readOrRefuse(document, options.packs));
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

function readOrRefuse(document: ApplyDocument, packs: readonly Pack[]): Item | ObjectReport {
  try {
    return readItem(document, packs);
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
    let waiting = await this.#deferOrRefuse(await this.#each(items, (item) => this.#plan(item)));
    if (this.#options.preview) return false;

    // A prerequisite can itself wait for another, so they go in rounds.
    while (this.#isClear()) {
      const awaited = new Set(waiting.map((plan) => plan.awaits));
      const round = waiting.filter(({ item, awaits }) => !awaits && (isFoundation(item) || awaited.has(item)));
      if (round.length === 0) return this.#writeRest(waiting);
      if (!(await this.#write(round))) return false;
      const written = new Set(round);
      waiting = waiting.filter((plan) => !written.has(plan));
      await this.#awaitDefinitions(
        round,
        waiting.filter((plan) => plan.awaits),
      );
      const settling = { findWritten: prerequisiteFinder(round), until: Date.now() + SETTLING_MS };
      waiting = await this.#deferOrRefuse(
        await this.#each(waiting, async (plan) => (plan.awaits ? this.#plan(plan.item, settling) : plan)),
      );
    }
    return false;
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

  /** A refusal is not reported yet, since another object of the bundle may be what it lacks. */
  async #plan(item: Item, settling?: Settling): Promise<Plan> {
    const plan = await planItem(item, this.#options);
    if (!plan.failure) this.#report(plan.report);
    if (!settling?.findWritten(plan) || Date.now() > settling.until) return plan;
    await sleep(200, undefined, { signal: this.#options.signal });
    return this.#plan(item, settling);
  }

  #deferOrRefuse(plans: readonly Plan[]): Promise<Plan[]> {
    const findPrerequisite = prerequisiteFinder(plans);
    return this.#each(plans, async (tried) => {
      const prerequisite = findPrerequisite(tried);
      const plan = prerequisite ? await deferPlan(tried, prerequisite.item, this.#options) : tried;
      if (tried.failure) this.#report(plan.report);
      return plan;
    });
  }

  /** What is still deferred by now waits in a circle, so the cluster's refusal stands. */
  async #writeRest(plans: readonly Plan[]): Promise<boolean> {
    const final = await this.#each(plans, async (plan) => (plan.awaits ? planItem(plan.item, this.#options) : plan));
    for (const { approved, report } of final) if (!approved) this.#report(report);
    return this.#write(final);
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

  /** A CRD is always awaited. An XRD or the like needs its operator, so it is awaited only if the bundle uses it. */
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
