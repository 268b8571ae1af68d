import { mapAt, stringsAt, type Value, type ValueList, type ValueMap, valueAt } from '@formwork/document';
import { isSet } from '../kit/walk.ts';
import { isIpAddress } from './addresses.ts';

/** How well a solver's selector fits a name. The fields are in order of weight. */
interface Fit {
  readonly exactName: boolean;
  /** The labels of the longest matching zone. */
  readonly zone: readonly string[];
  readonly labels: number;
}

interface Candidate extends Fit {
  readonly index: number;
}

interface Refusal {
  readonly index: number;
  readonly cause: 'challenge' | 'dnsNames' | 'dnsZones' | 'matchLabels';
}

export interface SolverPick {
  /** The winner first. */
  readonly ranked: readonly Candidate[];
  readonly refused: readonly Refusal[];
}

export function domainLabels(name: string): string[] {
  return name.toLowerCase().split('.').filter(Boolean);
}

/** The challenge types that ACME servers offer for a name. */
export function offeredChallenges(name: string): readonly ('http01' | 'dns01')[] {
  if (name.startsWith('*.')) return ['dns01'];
  return isIpAddress(name) ? ['http01'] : ['http01', 'dns01'];
}

function fit(solver: Value, name: string, labels: ValueMap): Fit | Refusal['cause'] {
  if (!offeredChallenges(name).some((type) => isSet(valueAt(solver, [type])))) return 'challenge';
  const names = stringsAt(solver, ['selector', 'dnsNames']);
  if (names.length > 0 && !names.includes(name)) return 'dnsNames';
  const parts = domainLabels(name);
  const zones = stringsAt(solver, ['selector', 'dnsZones']).map(domainLabels);
  const [zone] = zones
    .filter((candidate) => candidate.every((label, i) => label === parts[parts.length - candidate.length + i]))
    .sort((a, b) => b.length - a.length);
  if (zones.length > 0 && !zone) return 'dnsZones';
  const wanted = Object.entries(mapAt(solver, ['selector', 'matchLabels']));
  if (!wanted.every(([key, value]) => valueAt(labels, [key]) === value)) return 'matchLabels';
  return { exactName: names.length > 0, zone: zone ?? [], labels: wanted.length };
}

/** Decides one name of a Certificate that has these labels. */
export function pickSolver(solvers: ValueList, name: string, labels: ValueMap): SolverPick {
  const ranked: Candidate[] = [];
  const refused: Refusal[] = [];
  for (const [index, solver] of solvers.entries()) {
    const result = fit(solver, name, labels);
    if (typeof result === 'string') refused.push({ index, cause: result });
    else ranked.push({ index, ...result });
  }
  // The sort is stable, so ties go to the earliest.
  ranked.sort((a, b) => +b.exactName - +a.exactName || b.zone.length - a.zone.length || b.labels - a.labels);
  return { ranked, refused };
}

/** Why no solver serves the name, and what to do. */
export function whyNoSolver(name: string, { refused }: SolverPick): string {
  const reasons = { dnsNames: 'lists other names', dnsZones: 'covers other zones', matchLabels: 'wants other labels' };
  const near = refused.flatMap(({ index, cause }) =>
    cause === 'challenge' ? [] : `solver ${index + 1} ${reasons[cause]}`,
  );
  const [only, other] = offeredChallenges(name);
  const need = only === 'dns01' ? 'A wildcard needs a DNS-01 solver' : 'An IP address needs an HTTP-01 solver';
  if (near.length === 0) return other ? 'Add a solver to the issuer.' : `${need}.`;
  return `${other ? 'A selector must match' : need}, but ${near.slice(0, 3).join(' and ')}. Widen a selector, or add a solver.`;
}
