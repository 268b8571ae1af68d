import { type Edit, listAt, mapAt, stringAt, type ValueMap, valueAt } from '@formwork/document';
import { type Action, type ActionContext, type Resource, someOf } from '@formwork/schemas';
import { freeName } from '../../kit/new-part.ts';
import { appending } from '../../kit/quick-fixes.ts';
import { admitsHost, coversHost, hostsOf } from '../hosts.ts';
import { GATEWAY, HTTP_ROUTE, INGRESS } from '../kinds.ts';
import { attachedListeners, type Listener, listenersOf, parentsOf } from '../listeners.ts';
import { annotationOf, tlsEntriesOf } from '../tls/annotations.ts';
import { askForCertificate } from './certificate-source.ts';

const TITLE = 'Add TLS';

export const addIngressTls: Action = {
  title: TITLE,
  kinds: [INGRESS],
  offer(context) {
    const { id, object } = context.resource;
    const entries = tlsEntriesOf(object);
    const isSecured = (host: string): boolean =>
      entries.some(({ hosts }) => hosts.length === 0 || hosts.some(({ value }) => coversHost(value, host)));
    const hosts = [...new Set(hostsOf(context.resource).map(({ value }) => value))].filter((host) => !isSecured(host));
    if (hosts.length === 0) return undefined;
    const [ingressClassName, formerClass] = [
      stringAt(object, ['spec', 'ingressClassName']),
      annotationOf(object, 'kubernetes.io/ingress.class'),
    ];
    const ingress: ValueMap = ingressClassName ? { ingressClassName } : formerClass ? { class: formerClass } : {};
    const { questions, supply } = askForCertificate(context, hosts, { ingress });
    return {
      about: `Serves ${someOf(hosts, 3)} over HTTPS, with a certificate that cert-manager keeps fresh.`,
      questions,
      make(answers) {
        const { secretName, edits, adds } = supply(answers);
        const entry = appending(object, ['spec', 'tls'], { hosts, secretName });
        return { adds, changes: [{ resourceId: id, edits: [...edits, entry] }] };
      },
    };
  },
};

/** A host that a Gateway serves in the clear alone. */
interface PlainHost {
  readonly host: string;
  readonly listener: Listener;
}

function routesOn({ resource, workspace }: ActionContext): { route: Resource; listeners: Listener[] }[] {
  return workspace.ofKind(HTTP_ROUTE).flatMap((route) => {
    const listeners = attachedListeners(parentsOf(route, workspace)).filter(
      ({ gateway }) => gateway.id === resource.id,
    );
    return listeners.length > 0 ? { route, listeners } : [];
  });
}

/** The hosts of a listener's routes, which HTTP-01 can prove, or else its own hostname. */
function plainHosts(context: ActionContext): PlainHost[] {
  const [listeners, routes] = [listenersOf(context.resource), routesOn(context)];
  const found = listeners
    .filter(({ protocol }) => protocol === 'HTTP')
    .flatMap((listener) => {
      const routed = routes
        .filter((each) => each.listeners.some(({ name }) => name === listener.name))
        .flatMap(({ route }) => hostsOf(route).map(({ value }) => value))
        .filter((host) => admitsHost(listener.hostname, host));
      return (routed.length > 0 ? routed : [listener.hostname ?? []].flat()).map((host) => ({ host, listener }));
    })
    .filter(({ host }) => !listeners.some(({ port, hostname }) => port === 443 && admitsHost(hostname, host)));
  return [...new Map(found.map((each) => [each.host, each])).values()];
}

/** A route that names its plain listener, or that one's port, must name the new one too. */
function attachments(
  context: ActionContext,
  route: Resource,
  added: readonly (PlainHost & { name: string })[],
): Edit[] {
  const hosts = hostsOf(route);
  const pinned = parentsOf(route, context.workspace).flatMap(({ path, gateway, listeners, failed }) => {
    const { sectionName, port, ...parent } = mapAt(route.object, path);
    if (gateway?.id !== context.resource.id || failed || (sectionName ?? port) === undefined) return [];
    return added
      .filter(({ listener }) => listeners.some(({ name }) => name === listener.name))
      .filter(({ host }) => hosts.length === 0 || hosts.some(({ value }) => admitsHost(host, value)))
      .map(({ name }) => ({ ...parent, ...(sectionName && { sectionName: name }), ...(port && { port: 443 }) }));
  });
  const { length } = listAt(route.object, ['spec', 'parentRefs']);
  const distinct = [...new Map(pinned.map((value) => [value.sectionName, value])).values()];
  return distinct.map((value, place) => ({ op: 'insert', path: ['spec', 'parentRefs', length + place], value }));
}

export const addGatewayTls: Action = {
  title: TITLE,
  kinds: [GATEWAY],
  offer(context) {
    const { id, name = '', namespace } = context.resource;
    const plain = plainHosts(context);
    if (plain.length === 0) return undefined;
    const hosts = plain.map(({ host }) => host);
    const parentRefs = [{ name, ...(namespace && { namespace }) }];
    const isReachable = plain.every(({ listener }) => listener.port === 80);
    const http01 = isReachable ? { gatewayHTTPRoute: { parentRefs } } : undefined;
    const { questions, supply } = askForCertificate(context, hosts, http01);
    return {
      about: `Listens for ${someOf(hosts, 3)} over HTTPS too. cert-manager must have its Gateway API support on.`,
      questions,
      make(answers) {
        const { secretName, edits, adds } = supply(answers);
        const taken = listenersOf(context.resource).map((listener) => listener.name);
        const { length } = taken;
        const added = plain.map((each) => {
          const own = freeName('https', (candidate) => taken.includes(candidate));
          taken.push(own);
          return { ...each, name: own };
        });
        const listeners = added.map(({ name: own, host, listener }, place): Edit => {
          const allowedRoutes = valueAt(listener.value, ['allowedRoutes']);
          const tls = { certificateRefs: [{ name: secretName }] };
          const value = { name: own, protocol: 'HTTPS', port: 443, hostname: host, tls };
          return {
            op: 'insert',
            path: ['spec', 'listeners', length + place],
            value: { ...value, ...(allowedRoutes && { allowedRoutes }) },
          };
        });
        const routes = routesOn(context)
          .map(({ route }) => ({ resourceId: route.id, edits: attachments(context, route, added) }))
          .filter((change) => change.edits.length > 0);
        return { adds, changes: [{ resourceId: id, edits: [...edits, ...listeners] }, ...routes] };
      },
    };
  },
};
