import { type Edit, listAt, type Path, stringAt, type ValueMap } from '@formwork/document';
import { type Connection, type Relations, type Resource, type ResourceIndex, sameKind } from '@formwork/schemas';
import { SERVICE } from '../../kit/hints.ts';
import { mayShareNamespace } from '../../kit/per-workspace.ts';
import { appending } from '../../kit/quick-fixes.ts';
import { walk } from '../../kit/walk.ts';
import { portsOf } from '../../workloads/services.ts';
import { backendsOf, serviceOf } from '../backends.ts';
import { hostsOf } from '../hosts.ts';
import { GATEWAY, INGRESS, nameFrom, ROUTES } from '../kinds.ts';
import { connectTls } from './connect-tls.ts';

/** The first of `/`, `/name`, `/name-2` and so on that is free. */
function freePath(taken: readonly (string | undefined)[], name: string): string {
  let path = '/';
  for (let number = 1; taken.includes(path); number++) path = number === 1 ? `/${name}` : `/${name}-${number}`;
  return path;
}

function newIngressPaths(ingress: Resource, service: ValueMap, name: string): Connection[] {
  const rules = walk(ingress.object, 'spec.rules.*');
  return (rules.length > 0 ? rules : [{ path: ['spec', 'rules', 0], value: {} }]).map((rule) => {
    const list: Path = [...rule.path, 'http', 'paths'];
    const path = freePath(
      listAt(ingress.object, list).map((each) => stringAt(each, ['path'])),
      name,
    );
    const edit = appending(ingress.object, list, { path, pathType: 'Prefix', backend: { service } });
    return { title: `Send ${stringAt(rule.value, ['host']) ?? ''}${path} to it`, edits: [edit] };
  });
}

function newRouteBackends({ object, kind }: Resource, backend: ValueMap, name: string): Connection[] {
  const rules = walk(object, 'spec.rules.*');
  const idle = rules.find(
    ({ value }) => listAt(value, ['backendRefs']).length + listAt(value, ['filters']).length === 0,
  );
  if (idle)
    return [{ title: 'Send traffic to it', edits: [appending(object, [...idle.path, 'backendRefs'], backend)] }];
  if (rules.length === 0)
    return [{ title: 'Send traffic to it', edits: [appending(object, ['spec', 'rules'], { backendRefs: [backend] })] }];
  const shared = rules
    .filter(({ value }) => listAt(value, ['backendRefs']).length > 0)
    .map(({ path }) => ({
      title: `Share the traffic of rule ${Number(path.at(-1)) + 1} with it`,
      edits: [appending(object, [...path, 'backendRefs'], backend)],
    }));
  if (kind !== 'HTTPRoute') return shared;
  const value = freePath(
    ['/', ...walk(object, 'spec.rules.*.matches.*.path').map((each) => stringAt(each.value, ['value']))],
    name,
  );
  const rule = { matches: [{ path: { type: 'PathPrefix', value } }], backendRefs: [backend] };
  return [{ title: `Send ${value} to it`, edits: [appending(object, ['spec', 'rules'], rule)] }, ...shared];
}

/** A backend that leads nowhere is repaired first. Each port of the Service is a way of its own. */
function connectService(from: Resource, to: Resource, workspace: ResourceIndex): Connection[] {
  const isIngress = sameKind(from, INGRESS);
  if (isIngress && !mayShareNamespace(from.namespace, to.namespace)) return [];
  const { name = '' } = to;
  const loose = backendsOf(from).filter(
    (backend) => sameKind(backend.target, SERVICE) && !serviceOf(backend, workspace),
  );
  const numbers = [...new Set(portsOf(to).flatMap(({ number }) => number ?? []))];
  return numbers.flatMap((number) => {
    const backend: ValueMap = isIngress ? { name, port: { number } } : { ...nameFrom(from, to), port: number };
    const repairs = loose.map(({ path, name: former, target }): Connection => {
      const fields = {
        ...(!isIngress && target.namespace !== from.namespace && { namespace: to.namespace ?? from.namespace ?? '' }),
        ...backend,
      };
      const edits = Object.entries(fields).map(
        ([field, value]): Edit => ({ op: 'set', path: [...path, field], value }),
      );
      return { title: former ? `Use it in place of ${former}` : 'Send traffic to it', edits };
    });
    const ways = repairs.length > 0 ? repairs : (isIngress ? newIngressPaths : newRouteBackends)(from, backend, name);
    return ways.map(({ title, edits }) => ({ title: numbers.length > 1 ? `${title}, port ${number}` : title, edits }));
  });
}

function connectRoute(from: Resource, to: Resource, workspace: ResourceIndex): Connection[] {
  if (sameKind(to, SERVICE)) return connectService(from, to, workspace);
  if (!sameKind(to, GATEWAY)) return [];
  // A parent of this name that leads nowhere lacks only its namespace.
  const loose = walk(from.object, 'spec.parentRefs.*').find(({ value }) =>
    [to.name, '', undefined].includes(stringAt(value, ['name'])),
  );
  const parent = nameFrom(from, to);
  const edit: Edit = loose
    ? { op: 'set', path: loose.path, value: parent }
    : appending(from.object, ['spec', 'parentRefs'], parent);
  return [{ title: 'Attach the route to the Gateway', edits: [edit] }];
}

const relations: readonly Relations[] = [
  {
    kinds: [INGRESS],
    hosts: hostsOf,
    connect: (from, to, workspace) =>
      sameKind(to, SERVICE) ? connectService(from, to, workspace) : connectTls(from, to),
  },
  { kinds: ROUTES, hosts: hostsOf, fedBy: [GATEWAY], connect: connectRoute },
  { kinds: [GATEWAY], connect: connectTls },
];

export default relations;
