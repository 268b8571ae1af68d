import { type Edit, listAt, stringAt, type ValueMap } from '@formwork/document';
import { type Connection, type Resource, sameKind } from '@formwork/schemas';
import { CONFIG_MAP, SECRET, SERVICE, SERVICE_ACCOUNT } from '../../kit/hints.ts';
import { freeName } from '../../kit/new-part.ts';
import { mayShareNamespace } from '../../kit/per-workspace.ts';
import { appending } from '../../kit/quick-fixes.ts';
import { CLAIM, STATEFUL_SET } from '../kinds.ts';
import { podsOf } from '../pods.ts';

const LONGEST_VOLUME_STEM = 60;

/** The ways in which a workload's pods can use another object. Each container is a way of its own. */
export function connectPods(from: Resource, to: Resource): Connection[] {
  const { object } = from;
  const { name = '' } = to;
  const specPath = podsOf(from)?.specPath;
  if (!specPath || !mayShareNamespace(from.namespace, to.namespace)) return [];
  const containers = listAt(object, [...specPath, 'containers']);
  const inEachContainer = (title: string, field: string, item: ValueMap, ...more: Edit[]): Connection[] =>
    containers.map((container, index) => ({
      title: containers.length > 1 ? `${title} in ${stringAt(container, ['name'])}` : title,
      edits: [appending(object, [...specPath, 'containers', index, field], item), ...more],
    }));
  const variables = (field: string): Connection[] =>
    inEachContainer('Read it as environment variables', 'envFrom', { [field]: { name } });
  const mounts = (folder: string, source: ValueMap): Connection[] => {
    const taken = new Set(listAt(object, [...specPath, 'volumes']).map((each) => stringAt(each, ['name'])));
    const stem = name
      .slice(0, LONGEST_VOLUME_STEM)
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/-$/, '');
    const volume = freeName(stem, (each) => taken.has(each));
    const mountPath = `${folder}/${volume}`;
    const added = appending(object, [...specPath, 'volumes'], { name: volume, ...source });
    return inEachContainer(`Mount it at ${mountPath}`, 'volumeMounts', { name: volume, mountPath }, added);
  };

  if (sameKind(to, CONFIG_MAP))
    return [...variables('configMapRef'), ...mounts('/etc/config', { configMap: { name } })];
  if (sameKind(to, CLAIM)) return mounts('/mnt', { persistentVolumeClaim: { claimName: name } });
  if (sameKind(to, SERVICE_ACCOUNT))
    return [
      { title: 'Run the pods as it', edits: [{ op: 'set', path: [...specPath, 'serviceAccountName'], value: name }] },
    ];
  if (sameKind(to, SERVICE) && sameKind(from, STATEFUL_SET))
    return [{ title: 'Name the pods under it', edits: [{ op: 'set', path: ['spec', 'serviceName'], value: name }] }];
  if (!sameKind(to, SECRET)) return [];
  if (stringAt(to.object, ['type']) === 'kubernetes.io/dockerconfigjson')
    return [{ title: 'Pull images with it', edits: [appending(object, [...specPath, 'imagePullSecrets'], { name })] }];
  return [...variables('secretRef'), ...mounts('/etc/secrets', { secret: { secretName: name } })];
}
