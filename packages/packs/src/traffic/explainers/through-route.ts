import { listAt, stringAt, toPointer, type Value } from '@formwork/document';
import { type Resource, type ResourceIndex, someOf } from '@formwork/schemas';
import { type Found, numberAt, walk } from '../../kit/walk.ts';
import { backendAt } from '../backends.ts';
import { admitsHost, hostsOf } from '../hosts.ts';
import { attachedListeners, type Listener, listenersOf, parentsOf } from '../listeners.ts';
import { parentRefusal } from '../refusals.ts';
import { tlsEntriesOf } from '../tls/annotations.ts';
import { best, hasPrefix, hostRank, matchesExpression, type Request } from './match-request.ts';
import { backendSteps, certificateStep, nameOf, type Step, step } from './steps.ts';

const isSame = (a: Listener, b: Listener): boolean => a.gateway.id === b.gateway.id && a.name === b.name;

function compare(condition: Value | undefined, field: string, actual: string | undefined): boolean {
  const wanted = stringAt(condition, [field]);
  if (wanted === undefined) return true;
  return stringAt(condition, ['type']) === 'RegularExpression'
    ? matchesExpression(actual ?? '', wanted)
    : actual === wanted;
}

/** Judges a plain GET, which has no headers of note. Undefined where the match does not take it. */
function judgeMatch(match: Value, { path, query }: Request): { words: string; rank: number[] } | undefined {
  const [type = 'PathPrefix', value = '/'] = ['type', 'value'].map((field) => stringAt(match, ['path', field]));
  const [method, parameters] = [stringAt(match, ['method']), listAt(match, ['queryParams'])];
  const [call] = walk(match, 'method').filter((found) => typeof found.value === 'object');
  const [, service, procedure] = path.split('/');
  const given = (name: string | undefined): string | undefined =>
    query.find((pair) => pair.startsWith(`${name}=`))?.slice(`${name}=`.length);
  const takes =
    (type === 'PathPrefix' ? hasPrefix(path, value) : compare({ type, value }, 'value', path)) &&
    (method ?? 'GET') === 'GET' &&
    listAt(match, ['headers']).length === 0 &&
    parameters.every((parameter) => compare(parameter, 'value', given(stringAt(parameter, ['name'])))) &&
    compare(call?.value, 'service', service) &&
    compare(call?.value, 'method', procedure);
  if (!takes) return undefined;
  const called = ['service', 'method'].map((field) => stringAt(call?.value, [field]) ?? '');
  const rank = [
    Number(type === 'Exact'),
    value.length,
    ...called.map(({ length }) => length),
    Number(!!method),
    parameters.length,
  ];
  return { words: call ? called.filter(Boolean).join('/') : `${type} ${value}`, rank };
}

function candidatesOf(
  route: Resource,
  request: Request,
): { route: Resource; rule: Found; match: Found; words: string; rank: number[] }[] {
  const hosts = hostsOf(route).map(({ value }) => value);
  const fitting = hosts.length === 0 ? [undefined] : hosts.filter((host) => admitsHost(host, request.host));
  if (fitting.length === 0) return [];
  return walk(route.object, 'spec.rules.*').flatMap((rule) => {
    const matches = walk(rule.value, 'matches.*', rule.path);
    return (matches.length > 0 ? matches : [{ path: rule.path, value: {} }]).flatMap((match) => {
      const verdict = judgeMatch(match.value, request);
      return verdict
        ? [{ route, rule, match, words: verdict.words, rank: [Math.max(...fitting.map(hostRank)), ...verdict.rank] }]
        : [];
    });
  });
}

/** The steps as far as the listener, which is absent where the request stops or the Gateway is in no file. */
function reachListener(
  route: Resource,
  request: Request,
  workspace: ResourceIndex,
): { steps: Step[]; listener?: Listener } {
  const { host, port, isSecure } = request;
  const parents = parentsOf(route, workspace);
  const attached = attachedListeners(parents);
  const hears = (listener: Listener): boolean =>
    listener.port === port &&
    /^(HTTPS|TLS)$/.test(listener.protocol) === isSecure &&
    admitsHost(listener.hostname, host);
  // A Gateway gives a request to its closest listener, whether or not that one takes this route.
  const closest = parents.flatMap(
    ({ gateway }) =>
      best(
        (gateway ? listenersOf(gateway) : [])
          .filter(hears)
          .map((listener) => ({ listener, rank: [hostRank(listener.hostname)] })),
      )?.listener ?? [],
  );
  const listener = closest.find((each) => attached.some((other) => isSame(each, other)));
  if (listener) {
    const { gateway, path, name, protocol } = listener;
    const entry = tlsEntriesOf(gateway.object).find((each) => toPointer(each.path) === toPointer(path));
    const heard = step(
      'Gateway',
      undefined,
      gateway,
      path,
      `${nameOf(gateway)}, listener ${name} (${protocol} on ${port})`,
    );
    return { listener, steps: [heard, ...(entry ? [certificateStep(gateway, entry, host, workspace)] : [])] };
  }
  const unknown = parents.find(({ gateway }) => !gateway);
  if (unknown)
    return {
      steps: [
        step(
          'Gateway',
          'muted',
          route,
          unknown.path,
          `${unknown.target.kind} ${unknown.name} is not a Gateway in these files, so its listeners are not checked.`,
        ),
      ],
    };
  const [refusal] = parents.flatMap((parent) => parentRefusal(route, parent, workspace) ?? []);
  const [[other], [parent]] = [closest, parents];
  if (refusal) return { steps: [step('Gateway', 'bad', route, refusal.path, refusal.message)] };
  if (other)
    return {
      steps: [
        step(
          'Gateway',
          'bad',
          other.gateway,
          other.path,
          `Listener ${other.name} of ${nameOf(other.gateway)} gets it, and this route is not attached to that one.`,
        ),
      ],
    };
  if (!parent?.gateway)
    return { steps: [step('Gateway', 'bad', route, ['spec', 'parentRefs'], 'The route names no Gateway.')] };
  return {
    steps: [
      step(
        'Gateway',
        'bad',
        parent.gateway,
        ['spec', 'listeners'],
        `No listener takes ${isSecure ? 'HTTPS' : 'HTTP'} for ${host} on port ${port}.`,
      ),
    ],
  };
}

function ruleSteps(route: Resource, rule: Found, workspace: ResourceIndex): Step[] {
  const [redirect] = walk(rule.value, 'filters.*.requestRedirect', rule.path);
  if (redirect) {
    const to = ['scheme', 'hostname'].flatMap((field) => stringAt(redirect.value, [field]) ?? []).join('://');
    return [step('Redirect', 'good', route, redirect.path, `The Gateway answers with a redirect${to && ` to ${to}`}.`)];
  }
  const backends = walk(rule.value, 'backendRefs.*', rule.path)
    .map((found) => ({ found, weight: numberAt(found.value, ['weight']) ?? 1 }))
    .filter(({ weight }) => weight > 0);
  if (backends.length === 0)
    return [
      step(
        'Service',
        'bad',
        route,
        [...rule.path, 'backendRefs'],
        'The rule has no backend, so the Gateway answers 500.',
      ),
    ];
  const total = backends.reduce((sum, { weight }) => sum + weight, 0);
  return backends.flatMap(({ found, weight }) =>
    backendSteps(
      route,
      backendAt(route, found),
      workspace,
      backends.length > 1 ? ` (${Math.round((100 * weight) / total)}% of requests)` : '',
    ),
  );
}

/** The routes of one listener share its hosts, so another's rule may be the one that wins. */
export function throughRoute(route: Resource, request: Request, workspace: ResourceIndex): Step[] {
  const { steps, listener } = reachListener(route, request, workspace);
  if (!listener && steps.some(({ tone }) => tone === 'bad')) return steps;
  const rivals = workspace
    .ofKind(route)
    .filter(
      (other) =>
        other.id !== route.id &&
        attachedListeners(parentsOf(other, workspace)).some((each) => listener && isSame(each, listener)),
    );
  const winner = best([route, ...rivals].flatMap((each) => candidatesOf(each, request)));
  if (winner) {
    const text = `${winner.words}${winner.route === route ? '' : `, of ${nameOf(winner.route)}`}`;
    return [
      ...steps,
      step('Rule', undefined, winner.route, winner.match.path, text),
      ...ruleSteps(winner.route, winner.rule, workspace),
    ];
  }
  const hosts = hostsOf(route).map(({ value }) => value);
  const stop =
    hosts.length === 0 || hosts.some((host) => admitsHost(host, request.host))
      ? step(
          'Rule',
          'bad',
          route,
          ['spec', 'rules'],
          `No rule takes a plain GET of ${request.path}, so the Gateway answers 404.`,
        )
      : step(
          'Rule',
          'bad',
          route,
          ['spec', 'hostnames'],
          `The route is for ${someOf(hosts, 4)}, not for ${request.host}.`,
        );
  return [...steps, stop];
}
