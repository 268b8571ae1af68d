import { listAt, stringAt, type ValueMap } from '@formwork/document';
import { apiVersionOf, type ReferenceTarget, type Resource, type ResourceIndex } from '@formwork/schemas';
import { isTemplated } from '@formwork/schemas/references';
import { mayShareNamespace, NamespacedGroups, perWorkspace } from '../kit/per-workspace.ts';
import { GRANT } from './kinds.ts';

const grantsIn = perWorkspace((workspace) => {
  const groups = new NamespacedGroups<Resource>();
  for (const grant of workspace.ofKind(GRANT)) {
    groups.add('any', grant.namespace, grant);
    for (const from of listAt(grant.object, ['spec', 'from'])) {
      const [group, kind, namespace = ''] = ['group', 'kind', 'namespace'].map((field) => stringAt(from, [field]));
      const origin = isTemplated(namespace) ? '' : namespace;
      for (const to of listAt(grant.object, ['spec', 'to'])) {
        const [toGroup = '', toKind, name = ''] = ['group', 'kind', 'name'].map((field) => stringAt(to, [field]));
        groups.add(
          [group, kind, origin, toGroup === 'core' ? '' : toGroup, toKind, name].join(' '),
          grant.namespace,
          grant,
        );
      }
    }
  }
  return groups;
});

/** Whether a reference of the Gateway API leaves its namespace, with no ReferenceGrant in the files that lets it. */
export function lacksGrant(from: Resource, target: ReferenceTarget, name: string, workspace: ResourceIndex): boolean {
  if (
    mayShareNamespace(from.namespace, target.namespace) ||
    isTemplated(`${from.namespace} ${target.namespace} ${name}`)
  )
    return false;
  const keys = [from.namespace, ''].flatMap((origin) =>
    [name, ''].map((each) => [from.group, from.kind, origin, target.group, target.kind, each].join(' ')),
  );
  return keys.every((key) => grantsIn(workspace).count(key, target.namespace) === 0);
}

export function holdsGrants(namespace: string | undefined, workspace: ResourceIndex): boolean {
  return grantsIn(workspace).count('any', namespace) > 0;
}

/** The narrowest ReferenceGrant that allows one reference. */
export function grantFor(from: Resource, { group, kind, namespace = '' }: ReferenceTarget, name: string): ValueMap {
  return {
    apiVersion: apiVersionOf(GRANT),
    kind: GRANT.kind,
    metadata: { name: `${from.namespace}-${from.kind}-to-${name}`.toLowerCase(), namespace },
    spec: {
      from: [{ group: from.group, kind: from.kind, namespace: from.namespace ?? '' }],
      to: [{ group, kind, name }],
    },
  };
}
