import { listAt, mapAt, stringAt, type Value, valueAt } from '@formwork/document';
import { listPage } from '../cluster/list-page.ts';
import { resourcePath } from '../cluster/resource-path.ts';
import {
  KeyList,
  KeysQuery,
  NamespaceList,
  NodeList,
  type NodeSummary,
  ObjectList,
  type ObjectSummary,
  ObjectsQuery,
  PageQuery,
} from '../contract/cluster.ts';
import type { Routes } from '../http/routes.ts';
import { servedKind } from './cluster-kinds.ts';

/** What the pickers offer. Annotations stay out: the last-applied one holds a Secret's values. */
export const clusterObjectRoutes: Routes = async (app) => {
  app.get(
    '/cluster/namespaces',
    { schema: { summary: 'List namespaces', querystring: PageQuery, response: { 200: NamespaceList } } },
    async (request) => {
      const cluster = await app.clusters.connect(request, request.query.context);
      const { items, next } = await listPage(cluster, ['api', 'v1', 'namespaces'], request.query.continue);
      return { namespaces: items.map(nameOf), continue: next };
    },
  );

  app.get(
    '/cluster/objects',
    { schema: { summary: 'List the objects of a kind', querystring: ObjectsQuery, response: { 200: ObjectList } } },
    async (request) => {
      const { context, apiVersion, kind, namespace } = request.query;
      const cluster = await app.clusters.connect(request, context);
      const scope = namespace === '*' ? undefined : namespace || cluster.namespace;
      const path = resourcePath(await servedKind(cluster, apiVersion, kind), scope);
      const { items, next } = await listPage(cluster, path, request.query.continue);
      return { objects: items.map(summarizeObject), continue: next };
    },
  );

  app.get(
    '/cluster/keys',
    {
      schema: {
        summary: 'List the key names of a Secret or ConfigMap',
        querystring: KeysQuery,
        response: { 200: KeyList },
      },
    },
    async (request) => {
      const { context, kind, namespace, name } = request.query;
      const cluster = await app.clusters.connect(request, context);
      const path = resourcePath(await servedKind(cluster, 'v1', kind), namespace || cluster.namespace, name);
      const object = await cluster.readJson({ path });
      return { keys: ['data', 'binaryData'].flatMap((field) => Object.keys(mapAt(object, [field]))).sort() };
    },
  );

  app.get(
    '/cluster/nodes',
    {
      schema: {
        summary: 'List nodes with their labels and taints',
        querystring: PageQuery,
        response: { 200: NodeList },
      },
    },
    async (request) => {
      const cluster = await app.clusters.connect(request, request.query.context);
      const { items, next } = await listPage(cluster, ['api', 'v1', 'nodes'], request.query.continue, 'whole');
      return { nodes: items.map(summarizeNode), continue: next };
    },
  );
};

function nameOf(object: Value): string {
  return stringAt(object, ['metadata', 'name']) ?? '';
}

function labelsOf(object: Value): Record<string, string> {
  return Object.fromEntries(
    Object.entries(mapAt(object, ['metadata', 'labels'])).map(([key, value]) => [key, String(value)]),
  );
}

function summarizeObject(object: Value): ObjectSummary {
  return {
    name: nameOf(object),
    namespace: stringAt(object, ['metadata', 'namespace']),
    uid: stringAt(object, ['metadata', 'uid']),
    created: stringAt(object, ['metadata', 'creationTimestamp']),
    labels: labelsOf(object),
  };
}

function summarizeNode(node: Value): NodeSummary {
  return {
    name: nameOf(node),
    labels: labelsOf(node),
    taints: listAt(node, ['spec', 'taints']).map((taint) => ({
      key: stringAt(taint, ['key']) ?? '',
      value: stringAt(taint, ['value']),
      effect: stringAt(taint, ['effect']) ?? '',
    })),
    unschedulable: valueAt(node, ['spec', 'unschedulable']) === true,
  };
}
