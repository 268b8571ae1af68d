const labels = { app: 'web' };

/** Objects of the server's own kinds, which it accepts as they stand. */
export const NATIVE_OBJECTS = [
  {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'web', creationTimestamp: null },
    spec: {
      replicas: 1,
      selector: { matchLabels: labels },
      strategy: { rollingUpdate: { maxSurge: '25%', maxUnavailable: 1 } },
      template: {
        metadata: { labels, creationTimestamp: null },
        spec: {
          containers: [
            {
              name: 'web',
              image: 'web',
              imagePullPolicy: '',
              env: [{ name: 'A', value: '1' }, { name: 'A' }],
              ports: [{ containerPort: 80 }],
              resources: { limits: { cpu: 0.5, memory: '1Gi' } },
              readinessProbe: { grpc: { port: 80 } },
            },
          ],
          volumes: [{ name: 'scratch', emptyDir: {} }],
        },
      },
    },
    status: {},
  },
  { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec: { ports: [{ port: 80, targetPort: 'http' }] } },
  { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: { a: null, b: 'x' }, binaryData: { c: '' } },
  { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' }, data: { a: 'aGVs\nbG8h' }, stringData: { b: 'x' } },
  { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'team' }, spec: {}, status: { phase: 'Active' } },
  { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'a' }, secrets: [{ name: 'a' }, { name: 'a' }] },
  {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: 'system:Web reader' },
    roleRef: { kind: 'ClusterRole', name: 'view' },
    subjects: [{ kind: 'Group', name: 'a' }],
  },
  { apiVersion: 'apps/v1', kind: 'ControllerRevision', metadata: { name: 'a' }, revision: 1, data: { any: [1] } },
];
