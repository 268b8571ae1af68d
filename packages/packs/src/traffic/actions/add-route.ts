import { stringAt, type ValueMap, valueAt } from '@formwork/document';
import { type Action, type ActionContext, type Answers, type Question, type Resource, someOf } from '@formwork/schemas';
import { SERVICE } from '../../kit/hints.ts';
import { freeNameOf, newPart } from '../../kit/new-part.ts';
import { checkHost, hostQuestion, ingressClassQuestion } from '../../kit/questions.ts';
import { describePorts } from '../../workloads/pods.ts';
import { portsOf, type ServicePort } from '../../workloads/services.ts';
import { externalName, routedServices } from '../backends.ts';
import { GATEWAY, HTTP_ROUTE, INGRESS, nameFrom } from '../kinds.ts';
import { type Listener, listenersOf, takesHost, takesKind, takesNamespace } from '../listeners.ts';

const BY_INGRESS = 'ingress';
/** Databases, brokers, mail and DNS, which a route for HTTP cannot carry. */
const OTHER_PROTOCOLS = /^(postgres(ql)?|mysql|redis|mongo(db)?|amqp|mqtt|kafka|smtp|ldap|dns|ssh)\b/;
const THEIR_PORTS = new Set([22, 25, 53, 389, 1433, 1883, 3306, 5432, 5672, 6379, 9092, 11211, 27017]);

function mayCarryHttp({ object }: Resource, { path, name = '', number, protocol }: ServicePort): boolean {
  if (protocol !== 'TCP' || number === undefined) return false;
  const spoken = stringAt(object, [...path, 'appProtocol']) ?? name;
  return spoken.startsWith('http') || !(OTHER_PROTOCOLS.test(spoken) || THEIR_PORTS.has(number));
}

/** The listeners that would take an HTTPRoute of this namespace, by their Gateway. */
function openListeners({ resource, workspace, everything }: ActionContext): Map<string, Listener[]> {
  const open = new Map<string, Listener[]>();
  for (const gateway of [...workspace.ofKind(GATEWAY), ...everything.ofKind(GATEWAY)]) {
    const name = [gateway.namespace, gateway.name].filter(Boolean).join('/');
    const listeners = listenersOf(gateway).filter(
      (listener) => takesKind(listener, HTTP_ROUTE) && takesNamespace(listener, resource, everything),
    );
    if (gateway.name && listeners.length > 0 && !open.has(`Gateway ${name}`)) open.set(`Gateway ${name}`, listeners);
  }
  return open;
}

/** The class that the other Ingresses have, if they agree. */
function usualClass({ everything }: ActionContext): string | undefined {
  const [only, other] = new Set(
    everything.ofKind(INGRESS).map(({ object }) => stringAt(object, ['spec', 'ingressClassName'])),
  );
  return other === undefined ? only : undefined;
}

function ingressTo(context: ActionContext, number: number, { host = '', className }: Answers): ValueMap {
  const { name = '' } = context.resource;
  const path = { path: '/', pathType: 'Prefix', backend: { service: { name, port: { number } } } };
  return newPart(INGRESS, freeNameOf(INGRESS, name, context), context, {
    ...(className && { ingressClassName: className }),
    rules: [{ host, http: { paths: [path] } }],
  });
}

/** Where the Gateway has TLS for the host, the route takes that listener alone, so that nothing is served in the clear. */
function routeTo(context: ActionContext, port: number, host: string, first: Listener, all: Listener[]): ValueMap {
  const { name = '' } = context.resource;
  const serving = all.filter((listener) => takesHost(listener, host) && listener.protocol === 'HTTPS');
  const secure = serving.find(({ hostname }) => hostname === host) ?? serving.find(({ hostname }) => hostname);
  const sectionName = (secure ?? serving[0])?.name;
  return newPart(HTTP_ROUTE, freeNameOf(HTTP_ROUTE, name, context), context, {
    parentRefs: [{ ...nameFrom(context.resource, first.gateway), ...(sectionName && { sectionName }) }],
    hostnames: [host],
    rules: [{ backendRefs: [{ name, port }] }],
  });
}

export const addRoute: Action = {
  title: 'Add a route',
  kinds: [SERVICE],
  offer(context) {
    const { resource } = context;
    const ports = portsOf(resource).filter((port) => mayCarryHttp(resource, port));
    const isRouted = routedServices(context.workspace).has(resource.id);
    const isHeadless = valueAt(resource.object, ['spec', 'clusterIP']) === 'None';
    if (ports.length === 0 || isHeadless || externalName(resource) !== undefined || isRouted) return undefined;
    const gateways = openListeners(context);
    const checkHeard = (host: string, { through = '' }: Answers): string | undefined => {
      const listeners = gateways.get(through);
      if (!listeners || listeners.some((listener) => takesHost(listener, host))) return undefined;
      return `${through} listens only for ${someOf([...new Set(listeners.flatMap(({ hostname }) => hostname ?? []))], 4)}.`;
    };
    const ways = [...gateways.keys()].map((value) => ({ value, label: `An HTTPRoute on ${value}` }));
    const questions: Question[] = [
      { ...hostQuestion, check: (host, answers) => checkHost(host) ?? checkHeard(host, answers) },
      {
        id: 'port',
        label: 'Port',
        options: ports.map((port) => ({ value: String(port.number), label: describePorts([port]) })),
        isAsked: () => ports.length > 1,
      },
      {
        id: 'through',
        label: 'Through',
        options: [...ways, { value: BY_INGRESS, label: 'An Ingress' }],
        isAsked: () => ways.length > 0,
      },
      { ...ingressClassQuestion, initial: usualClass(context), isAsked: ({ through }) => through === BY_INGRESS },
    ];
    return {
      about: `Adds an Ingress${ways.length > 0 ? ' or HTTPRoute' : ''} that sends a host's traffic to this Service.`,
      questions,
      make(answers) {
        const { host = '', through = '' } = answers;
        const [port, listeners = []] = [Number(answers.port), gateways.get(through)];
        const [first] = listeners;
        return { adds: [first ? routeTo(context, port, host, first, listeners) : ingressTo(context, port, answers)] };
      },
    };
  },
};
