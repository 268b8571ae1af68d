import { listAt, stringsAt } from '@formwork/document';
import { type FormGuide, type Hint, someOf } from '@formwork/schemas';
import { ownNamespace, presetsOf } from '../../kit/hints.ts';
import kinds from '../schemas/kinds.json';
import { eachIn } from './parts.ts';

const RBAC = 'rbac.authorization.k8s.io';
const VERBS = ['get', 'list', 'watch', 'create', 'update', 'patch', 'delete', 'deletecollection', '*'];

/** What roles often name that is no kind of its own. */
const MORE_RESOURCES = [
  ...['pods/log', 'pods/exec', 'pods/portforward', 'pods/eviction'].map((plural) => ({ group: '', plural })),
  ...['deployments/scale', 'statefulsets/scale'].map((plural) => ({ group: 'apps', plural })),
];

const apiGroup: Hint = {
  presets: [...new Set(['', ...kinds.map(({ group }) => group), '*'])].map((value) => ({
    label: value || 'core',
    value,
  })),
};

const resource: Hint = {
  suggest({ object, path }) {
    const groups = stringsAt(object, [...path.slice(0, -2), 'apiGroups']);
    const isAny = groups.length === 0 || groups.includes('*');
    const known = [...kinds, ...MORE_RESOURCES].filter(({ group }) => isAny || groups.includes(group));
    return [...new Map(known.map(({ plural, group }) => [plural, { value: plural, note: group || 'core' }])).values()];
  },
};

export const role: FormGuide = {
  hints: {
    '': { common: ['rules'] },
    rules: {
      columns: ['apiGroups', 'resources', 'verbs'],
      help: 'Each row allows its verbs on its resources.',
      summary: (rules) => someOf([...new Set(listAt(rules, []).flatMap((rule) => stringsAt(rule, ['resources'])))], 4),
    },
    'rules.*': { common: ['resourceNames'], initial: { apiGroups: [''], resources: [], verbs: [] } },
    'rules.*.apiGroups': { itemName: 'group' },
    'rules.*.resources': { itemName: 'resource' },
    'rules.*.verbs': { itemName: 'verb' },
    'rules.*.apiGroups.*': apiGroup,
    'rules.*.resources.*': resource,
    'rules.*.verbs.*': { presets: presetsOf(...VERBS) },
    'rules.*.resourceNames': { label: 'Only these names', itemName: 'name', help: '' },
    'rules.*.nonResourceURLs': { label: 'Non-resource URLs', itemName: 'path' },
  },
  start: () => ({ rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get', 'list', 'watch'] }] }),
  guessed: { path: ['rules'], request: 'what it allows' },
};

function binding(roleKind: 'Role' | 'ClusterRole'): FormGuide {
  // Only a RoleBinding has a namespace for its service accounts to default to.
  const home = roleKind === 'ClusterRole' && { namespace: 'default' };
  return {
    hints: {
      '': { common: ['roleRef', 'subjects'] },
      roleRef: {
        label: 'Role',
        common: ['kind', 'name'],
        initial: { apiGroup: RBAC, kind: roleKind },
        help: 'What is granted. It cannot change once applied.',
      },
      'roleRef.*': { help: '' },
      'roleRef.kind': { presets: presetsOf(...new Set([roleKind, 'ClusterRole'])) },
      'roleRef.name': { presets: presetsOf('view', 'edit', 'admin', 'cluster-admin') },
      'roleRef.apiGroup': { presets: presetsOf(RBAC) },
      subjects: {
        columns: ['kind', 'name', 'namespace'],
        help: 'Who it is granted to.',
        summary: (subjects) => someOf(eachIn(subjects, [], 'name'), 3),
      },
      'subjects.*': { initial: { kind: 'ServiceAccount' } },
      'subjects.*.kind': { presets: presetsOf('ServiceAccount', 'User', 'Group') },
      'subjects.*.namespace': { suggest: (site) => [{ value: ownNamespace(site) ?? 'default' }] },
    },
    start: (name) => ({
      roleRef: { apiGroup: RBAC, kind: roleKind, name },
      subjects: [{ kind: 'ServiceAccount', name, ...home }],
    }),
  };
}

export const roleBinding = binding('Role');
export const clusterRoleBinding = binding('ClusterRole');
