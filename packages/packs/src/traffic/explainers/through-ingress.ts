import { stringAt, type Value } from '@formwork/document';
import { type Resource, type ResourceIndex, someOf } from '@formwork/schemas';
import { walk } from '../../kit/walk.ts';
import { backendAt } from '../backends.ts';
import { coversHost, hostsOf } from '../hosts.ts';
import { INGRESS } from '../kinds.ts';
import { annotationOf, tlsEntriesOf } from '../tls/annotations.ts';
import { best, hasPrefix, hostRank, matchesExpression, type Request } from './match-request.ts';
import { backendSteps, certificateStep, nameOf, type Step, step } from './steps.ts';

function classOf({ object }: Resource): string | undefined {
  return stringAt(object, ['spec', 'ingressClassName']) ?? annotationOf(object, 'kubernetes.io/ingress.class');
}

function takesPath(entry: Value, asked: string): boolean {
  const [path, type] = [stringAt(entry, ['path']) ?? '/', stringAt(entry, ['pathType'])];
  if (type === 'Exact') return asked === path;
  if (type === 'Prefix') return hasPrefix(asked, path);
  // The controller decides. The common ones take a plain prefix, a glob or an expression.
  return asked.startsWith(path.replace(/\*$/, '')) || matchesExpression(asked, `(?:${path}).*`);
}

function tlsStep(ingresses: readonly Resource[], ingress: Resource, { host }: Request, workspace: ResourceIndex): Step {
  const entries = ingresses.flatMap((owner) => tlsEntriesOf(owner.object).map((entry) => ({ owner, entry })));
  const found =
    entries.find(({ entry }) => entry.hosts.some(({ value }) => coversHost(value, host))) ??
    entries.find(({ owner, entry }) => owner === ingress && entry.hosts.length === 0);
  return found
    ? certificateStep(found.owner, found.entry, host, workspace)
    : step(
        'Certificate',
        'warning',
        ingress,
        ['spec', 'tls'],
        `No tls entry lists ${host}, so the controller's default certificate is served.`,
      );
}

/** The Ingresses of one class share their hosts, so another's rule may be the one that wins. */
export function throughIngress(ingress: Resource, request: Request, workspace: ResourceIndex): Step[] {
  const { host, path } = request;
  const ingresses = [
    ingress,
    ...workspace.ofKind(INGRESS).filter((other) => other.id !== ingress.id && classOf(other) === classOf(ingress)),
  ];
  const rules = ingresses
    .flatMap((owner) =>
      walk(owner.object, 'spec.rules.*').map((rule) => ({ owner, rule, pattern: stringAt(rule.value, ['host']) })),
    )
    .filter(({ pattern }) => !pattern || coversHost(pattern, host));
  const entries = rules.flatMap(({ owner, rule, pattern }) =>
    walk(rule.value, 'http.paths.*', rule.path).map((entry) => {
      const [written, type = ''] = [stringAt(entry.value, ['path']) ?? '/', stringAt(entry.value, ['pathType'])];
      return {
        owner,
        entry,
        pattern,
        written,
        type,
        rank: [hostRank(pattern), written.length, Number(type === 'Exact')],
      };
    }),
  );
  const tls = request.isSecure ? [tlsStep(ingresses, ingress, request, workspace)] : [];
  const winner = best(entries.filter(({ entry }) => takesPath(entry.value, path)));
  const [fallback] = walk(ingress.object, 'spec.defaultBackend');
  const [owner, holder] = winner
    ? [winner.owner, walk(winner.entry.value, 'backend', winner.entry.path)[0]]
    : [ingress, fallback];
  if (!winner && !fallback) {
    if (rules.length > 0)
      return [
        ...tls,
        step(
          'Rule',
          'bad',
          ingress,
          ['spec', 'rules'],
          `No path takes ${path}. This host has ${
            someOf(
              entries.map(({ written }) => written),
              4,
            ) || 'none'
          }.`,
        ),
      ];
    const hosts = someOf([...new Set(hostsOf(ingress).map(({ value }) => value))], 4) || 'none';
    return [step('Rule', 'bad', ingress, ['spec', 'rules'], `No rule is for ${host}. This Ingress has ${hosts}.`)];
  }
  const rule = winner
    ? step(
        'Rule',
        undefined,
        owner,
        winner.entry.path,
        `${winner.pattern ?? 'Any host'}, ${winner.type} ${winner.written}${owner === ingress ? '' : `, of ${nameOf(owner)}`}`,
      )
    : step('Rule', undefined, ingress, ['spec', 'defaultBackend'], 'No rule fits, so the default backend takes it.');
  const [service] = walk(holder?.value, 'service', holder?.path);
  const rest = service
    ? backendSteps(owner, backendAt(owner, service), workspace)
    : [step('Service', 'warning', owner, holder?.path ?? ['spec'], 'The backend is no Service, so the way ends here.')];
  return [...tls, rule, ...rest];
}
