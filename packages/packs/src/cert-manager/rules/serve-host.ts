import type { ValueMap } from '@formwork/document';
import type { QuickFix, Resource } from '@formwork/schemas';
import { appending } from '../../kit/quick-fixes.ts';
import { SOLVERS } from '../issuing.ts';
import { offeredChallenges, type SolverPick } from '../pick-solver.ts';

/** Widens the selector that comes nearest, or else starts a solver of the type that the host needs. */
export function serveHost({ id, name, object }: Resource, host: string, { refused }: SolverPick): QuickFix {
  const near = refused.find(({ cause }) => cause === 'dnsNames' || cause === 'dnsZones');
  if (near) {
    const listed = near.cause === 'dnsZones' ? host.replace(/^\*\./, '') : host;
    const edit = appending(object, [...SOLVERS, near.index, 'selector', near.cause], listed);
    return { title: `Let solver ${near.index + 1} serve ${host}`, edits: [edit], resourceId: id };
  }
  const method: ValueMap = offeredChallenges(host).includes('http01') ? { http01: { ingress: {} } } : { dns01: {} };
  const edit = appending(object, SOLVERS, { selector: { dnsNames: [host] }, ...method });
  return { title: `Add a solver for it to ${name}`, edits: [edit], resourceId: id };
}
