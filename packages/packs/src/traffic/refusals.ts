import { type Edit, listAt, mapAt, type Path, stringAt, valueAt } from '@formwork/document';
import { type QuickFix, type Resource, type ResourceIndex, someOf } from '@formwork/schemas';
import { isSlip } from '@formwork/schemas/references';
import { appending, change, removal } from '../kit/quick-fixes.ts';
import { type Host, hostsOf, isWildcard } from './hosts.ts';
import {
  type Listener,
  listenersOf,
  NAME_LABEL,
  NAMESPACE,
  type Parent,
  speaksProtocolOf,
  takesKind,
} from './listeners.ts';

/** Why a Gateway does not take a route, or one of its hosts. */
export interface Refusal {
  readonly path: Path;
  readonly message: string;
  readonly quickFix: QuickFix;
}

const distinct = (words: readonly (string | number | undefined)[]): string =>
  someOf([...new Set(words.map(String))], 4);

function admitNamespace(listener: Listener, namespace: string, workspace: ResourceIndex): QuickFix {
  const { gateway } = listener;
  const path = [...listener.path, 'allowedRoutes', 'namespaces'];
  const inGateway = (title: string, edit: Edit): QuickFix => ({ title, edits: [edit], resourceId: gateway.id });
  const title = `Let listener ${listener.name} take routes of ${namespace}`;
  if (stringAt(gateway.object, [...path, 'from']) !== 'Selector') {
    const matchExpressions = [{ key: NAME_LABEL, operator: 'In', values: [gateway.namespace ?? '', namespace] }];
    return inGateway(title, { op: 'set', path, value: { from: 'Selector', selector: { matchExpressions } } });
  }
  const labels = mapAt(gateway.object, [...path, 'selector', 'matchLabels']);
  const tests = listAt(gateway.object, [...path, 'selector', 'matchExpressions']);
  const written = workspace.find(NAMESPACE, namespace);
  if (written && tests.length === 0 && !(NAME_LABEL in labels)) {
    const edits = Object.entries(labels).map(
      ([key, value]): Edit => ({ op: 'set', path: ['metadata', 'labels', key], value }),
    );
    return { title: `Label Namespace ${namespace}`, edits, resourceId: written.id };
  }
  const [only, other] = [
    ...tests,
    ...Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] })),
  ];
  if (other || stringAt(only, ['key']) !== NAME_LABEL || stringAt(only, ['operator']) !== 'In')
    return inGateway(`Let listener ${listener.name} take routes of all namespaces`, {
      op: 'set',
      path,
      value: { from: 'All' },
    });
  const matchExpressions = [{ key: NAME_LABEL, operator: 'In', values: [...listAt(only, ['values']), namespace] }];
  return inGateway(title, { op: 'set', path: [...path, 'selector'], value: { matchExpressions } });
}

function admitKind(route: Resource, parent: Parent, listener: Listener): QuickFix {
  const { gateway } = listener;
  const fitting = listenersOf(gateway).find((each) => takesKind(each, route));
  const unpinned: Edit[] =
    valueAt(route.object, [...parent.path, 'port']) === undefined
      ? []
      : [{ op: 'remove', path: [...parent.path, 'port'] }];
  if (fitting) {
    const { title, edits } = change([...parent.path, 'sectionName'], fitting.name);
    return { title, edits: [...edits, ...unpinned] };
  }
  const speaking = parent.listeners.find((each) => speaksProtocolOf(each, route));
  if (!speaking) return { ...removal(parent.path), title: 'Remove this parent' };
  const edit = appending(gateway.object, [...speaking.path, 'allowedRoutes', 'kinds'], { kind: route.kind });
  return { title: `Let listener ${speaking.name} take ${route.kind}s`, edits: [edit], resourceId: gateway.id };
}

export function hostRefusal({ path, value }: Host, listeners: readonly Listener[]): Refusal {
  const taken = listeners.flatMap(({ hostname }) => hostname ?? []);
  const [label] = value.split('.');
  const options = taken.map((name) => (isWildcard(name) ? `${label}${name.slice(1)}` : name));
  const meant = options.find((name) => isSlip(value, name)) ?? options[0] ?? value;
  const message = `No listener of Gateway ${distinct(listeners.map(({ gateway }) => gateway.name))} takes ${value}, so it gets no traffic. It listens for ${distinct(taken)}.`;
  return { path, message, quickFix: { ...change(path, meant), title: `Use ${meant}` } };
}

export function parentRefusal(route: Resource, parent: Parent, workspace: ResourceIndex): Refusal | undefined {
  const { path, name, listeners, failed } = parent;
  const [listener] = listeners;
  if (!failed || !listener) return undefined;
  const fitting = listeners.filter((each) => takesKind(each, route));
  const asked = String(valueAt(route.object, [...path, failed]));
  switch (failed) {
    case 'sectionName': {
      const meant =
        listeners.find((each) => isSlip(asked, each.name)) ??
        fitting.find((each) => each.protocol === asked.toUpperCase()) ??
        fitting[0] ??
        listener;
      const message = `Gateway ${name} has no listener named ${asked}. It has ${distinct(listeners.map((each) => each.name))}.`;
      return { path: [...path, failed], message, quickFix: change([...path, failed], meant.name) };
    }
    case 'port': {
      const message = `No listener of Gateway ${name} that this names has port ${asked}. It has ${distinct(listeners.map(({ port }) => port))}.`;
      return {
        path: [...path, failed],
        message,
        quickFix: change([...path, failed], (fitting[0] ?? listener).port ?? 0),
      };
    }
    case 'kind': {
      const message = `Listener ${distinct(listeners.map((each) => each.name))} of Gateway ${name} takes no ${route.kind}.`;
      return { path: [...path, 'name'], message, quickFix: admitKind(route, parent, listener) };
    }
    case 'namespace': {
      const message = `Gateway ${name} takes no route from namespace ${route.namespace}. Its listener's allowedRoutes must let that namespace in.`;
      return { path: [...path, 'name'], message, quickFix: admitNamespace(listener, route.namespace ?? '', workspace) };
    }
    case 'hostname': {
      const [host] = hostsOf(route);
      return host && hostRefusal(host, listeners);
    }
  }
}
