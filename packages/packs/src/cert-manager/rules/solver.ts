import { isMap, listAt, mapAt, stringsAt, type Value } from '@formwork/document';
import type { ObjectRule } from '@formwork/schemas';
import { isDns1123Subdomain } from '@formwork/schemas';
import { rulesFor } from '../../kit/define-rule.ts';
import { parseDuration } from '../../kit/duration.ts';
import { isSet, setFields, walkStrings } from '../../kit/walk.ts';
import { SERVICE_TYPES } from '../hints/solver.ts';
import { ISSUERS } from '../kinds.ts';
import { domainLabels } from '../pick-solver.ts';

const { error, warning } = rulesFor('cert-manager', ISSUERS);

export const SOLVER = 'spec.acme.solvers.*';

function challengeOf(solver: Value): string {
  return setFields(solver, ['http01', 'dns01']).join();
}

/** Equal for selectors that differ only in order, repeats or the case of a zone. */
function selectorKey(solver: Value): string {
  const zones = stringsAt(solver, ['selector', 'dnsZones']).map((zone) => domainLabels(zone).join('.'));
  const labels = Object.entries(mapAt(solver, ['selector', 'matchLabels'])).map(
    ([key, value]) => `${key}=${typeof value === 'string' ? value : ''}`,
  );
  const parts = [stringsAt(solver, ['selector', 'dnsNames']), zones, labels];
  return JSON.stringify(parts.map((part) => [...new Set(part)].sort()));
}

export const solverRules: readonly ObjectRule[] = [
  error(
    'solver-wait',
    '`waitInsteadOfSelfCheck` is not negative.',
    `${SOLVER}.waitInsteadOfSelfCheck`,
    ({ path, value }, report) => {
      if (typeof value === 'string' && (parseDuration(value) ?? 0) < 0) report(path, 'The wait must be zero or more.');
    },
  ),

  warning('solver-wildcard-http01', 'An HTTP-01 solver selects no wildcard name.', SOLVER, (solver, report) => {
    if (challengeOf(solver.value) !== 'http01') return;
    for (const { path, value } of walkStrings(solver.value, 'selector.dnsNames.*', solver.path)) {
      if (value.startsWith('*.')) report(path, 'HTTP-01 cannot prove a wildcard. Move this name to a DNS-01 solver.');
    }
  }),

  warning(
    'solver-shadowed',
    'No solver repeats the challenge type and selector of an earlier one.',
    'spec.acme.solvers',
    ({ path, value }, report) => {
      const firsts = new Map<string, number>();
      for (const [index, solver] of listAt(value, []).entries()) {
        if (!challengeOf(solver)) continue;
        const key = challengeOf(solver) + selectorKey(solver);
        const first = firsts.get(key);
        if (first === undefined) firsts.set(key, index);
        else {
          const message = `This solver is never chosen, even as a fallback: solver ${first + 1} has the same challenge type and selector. Give it other names.`;
          report([...path, index], message);
        }
      }
    },
  ),

  error(
    'ingress-class-name',
    '`ingressClassName` is a DNS subdomain.',
    `${SOLVER}.http01.ingress.ingressClassName`,
    ({ path, value }, report) => {
      if (typeof value === 'string' && !isDns1123Subdomain(value)) {
        report(
          path,
          'An IngressClass name has lower-case letters, digits, dashes and dots. For other text, use class.',
        );
      }
    },
  ),

  error(
    'http01-service-type',
    '`serviceType` is ClusterIP or NodePort.',
    `${SOLVER}.http01.*.serviceType`,
    ({ path, value }, report) => {
      if (typeof value === 'string' && value && !SERVICE_TYPES.includes(value))
        report(path, 'Use ClusterIP or NodePort.');
    },
  ),

  warning(
    'gateway-no-parent',
    'A Gateway solver has `parentRefs`.',
    `${SOLVER}.http01.gatewayHTTPRoute`,
    ({ path, value }, report) => {
      if (isMap(value) && !isSet(value.parentRefs)) {
        report([...path, 'parentRefs'], 'Name a Gateway here, or every Certificate must name one by annotation.');
      }
    },
  ),
];
