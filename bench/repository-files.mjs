import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dump } from 'js-yaml';

const ENVIRONMENTS = ['staging', 'prod'];

const kustomization = (fields) => ({ apiVersion: 'kustomize.config.k8s.io/v1beta1', kind: 'Kustomization', ...fields });
const object = (apiVersion, kind, name, fields) => ({ apiVersion, kind, metadata: { name }, ...fields });

/** Ten files and two targets: a base of five objects, and for each environment an overlay with a patch. */
function appFiles(name) {
  const labels = { app: name };
  const container = {
    name,
    image: `registry.example.com/${name}:1.0.0`,
    ports: [{ name: 'http', containerPort: 8080 }],
    envFrom: [{ configMapRef: { name } }],
  };
  const backend = { service: { name, port: { number: 80 } } };
  const base = {
    'deployment.yaml': object('apps/v1', 'Deployment', name, {
      spec: {
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { serviceAccountName: name, containers: [container] } },
      },
    }),
    'service.yaml': object('v1', 'Service', name, {
      spec: { selector: labels, ports: [{ port: 80, targetPort: 'http' }] },
    }),
    'ingress.yaml': object('networking.k8s.io/v1', 'Ingress', name, {
      spec: { rules: [{ host: `${name}.example.com`, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }] },
    }),
    'settings.yaml': object('v1', 'ConfigMap', name, { data: { LOG_LEVEL: 'info' } }),
    'account.yaml': object('v1', 'ServiceAccount', name),
  };
  return [
    ...Object.entries(base).map(([file, value]) => [`base/${file}`, value]),
    ['base/kustomization.yaml', kustomization({ resources: Object.keys(base) })],
    ...ENVIRONMENTS.flatMap((namespace, i) => [
      [
        `${namespace}/kustomization.yaml`,
        kustomization({ namespace, resources: ['../base'], patches: [{ path: 'patch.yaml' }] }),
      ],
      [`${namespace}/patch.yaml`, object('apps/v1', 'Deployment', name, { spec: { replicas: i + 2 } })],
    ]),
  ];
}

/** Writes a repository with five files for each target, and gives the targets' folders. */
export function writeRepository(folder, targetCount) {
  const apps = Array.from({ length: targetCount / ENVIRONMENTS.length }, (_, i) => `app-${i}`);
  for (const app of apps) {
    for (const [name, value] of appFiles(app)) {
      const path = join(folder, 'apps', app, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, dump(value, { noRefs: true }));
    }
  }
  return apps.flatMap((app) => ENVIRONMENTS.map((environment) => join(folder, 'apps', app, environment)));
}
