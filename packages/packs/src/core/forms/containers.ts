import { listAt, stringAt, stringsAt, type Value, valueAt } from '@formwork/document';
import { type Hint, type Hints, mergeHints, type ReferenceSite, someOf } from '@formwork/schemas';
import { presetsOf, summaryOf, under } from '../../kit/hints.ts';
import { resourceRequirementsHints } from '../../kit/pod-settings.ts';
import { eachIn, oneOf, textAt } from './parts.ts';
import { describeVolume } from './volumes.ts';

/** The path of the container that a field is in. */
function containerPath({ path }: ReferenceSite): ReferenceSite['path'] {
  return path.slice(0, path.findIndex((segment) => typeof segment === 'number') + 1);
}

const ownPort: Hint = {
  placeholder: 'Name or number',
  suggest: (site) =>
    listAt(site.object, [...containerPath(site), 'ports']).flatMap((port) => {
      const [name, number] = [textAt(port, 'name'), textAt(port, 'containerPort')];
      return number ? { value: name || number, note: name && number } : [];
    }),
};

const podVolume: Hint = {
  label: 'Volume',
  suggest: (site) => [
    ...listAt(site.object, [...containerPath(site).slice(0, -2), 'volumes']).flatMap((volume) => {
      const value = stringAt(volume, ['name']);
      return value ? { value, note: describeVolume(volume) } : [];
    }),
    ...eachIn(site.object, ['spec', 'volumeClaimTemplates'], 'metadata', 'name').map((value) => ({
      value,
      note: 'claim template',
    })),
  ],
};

function describeAction(action: Value): string {
  const on = (field: string): string => (textAt(action, field, 'port') ? `on ${textAt(action, field, 'port')}` : '');
  const words = {
    httpGet: `GET ${textAt(action, 'httpGet', 'path') ?? '/'} ${on('httpGet')}`,
    tcpSocket: `TCP ${on('tcpSocket')}`,
    grpc: `gRPC ${on('grpc')}`,
    exec: stringsAt(action, ['exec', 'command']).join(' '),
    sleep: `Sleep ${textAt(action, 'sleep', 'seconds') ?? 0}s`,
  };
  return (Object.entries(words).find(([field]) => valueAt(action, [field]))?.[1] ?? '').trim();
}

const actionHints: Hints = {
  httpGet: { label: 'HTTP request', common: ['path', 'port'] },
  'httpGet.path': { default: '/', presets: presetsOf('/healthz', '/readyz', '/livez', '/health') },
  'httpGet.port': ownPort,
  'httpGet.scheme': { default: 'HTTP' },
  'httpGet.httpHeaders': { label: 'Headers', columns: ['name', 'value'] },
  tcpSocket: { label: 'TCP connection', common: ['port'] },
  'tcpSocket.port': ownPort,
  exec: { label: 'Command', required: ['command'] },
  'exec.command': { itemName: 'word' },
};

const probeHints: Hints = {
  ...actionHints,
  '': {
    common: ['httpGet', 'initialDelaySeconds', 'periodSeconds', 'failureThreshold'],
    choices: [oneOf('Check', { httpGet: 'HTTP', tcpSocket: 'TCP', grpc: 'gRPC', exec: 'Command' })],
    initial: { httpGet: { path: '/' } },
    summary: (probe) => summaryOf(describeAction(probe), `every ${textAt(probe, 'periodSeconds') ?? 10}s`),
  },
  grpc: { common: ['port'] },
  initialDelaySeconds: { label: 'First after (seconds)', default: 0, help: 'The wait after the container starts.' },
  periodSeconds: { label: 'Every (seconds)', default: 10, help: '' },
  timeoutSeconds: { label: 'Timeout (seconds)', default: 1 },
  failureThreshold: { label: 'Failures in a row', default: 3, help: 'After this many, the probe has failed.' },
  successThreshold: { label: 'Successes in a row', default: 1 },
};

const hookHints: Hints = {
  ...actionHints,
  '': { choices: [oneOf('Action', { exec: 'Command', httpGet: 'HTTP', sleep: 'Sleep' })], summary: describeAction },
  tcpSocket: { deprecated: 'A hook cannot open a TCP connection, and fails.' },
};

const environmentHints: Hints = {
  env: { label: 'Environment', itemName: 'variable', help: 'Variables that the container starts with.' },
  'env.*.valueFrom.fieldRef': { common: ['fieldPath'] },
  'env.*.valueFrom.fieldRef.fieldPath': {
    presets: presetsOf(
      'metadata.name',
      'metadata.namespace',
      'metadata.uid',
      'spec.nodeName',
      'spec.serviceAccountName',
      'status.podIP',
      'status.hostIP',
    ),
  },
  'env.*.valueFrom.resourceFieldRef': { common: ['resource', 'divisor'] },
  'env.*.valueFrom.resourceFieldRef.resource': {
    presets: presetsOf('limits.cpu', 'limits.memory', 'requests.cpu', 'requests.memory'),
  },
  envFrom: { label: 'Environment from', itemName: 'source', help: 'Makes a variable of each key of an object.' },
  'envFrom.*': {
    common: ['configMapRef'],
    choices: [oneOf('From', { configMapRef: 'ConfigMap', secretRef: 'Secret' })],
  },
};

const securityHints: Hints = {
  '': { common: ['runAsNonRoot', 'allowPrivilegeEscalation', 'readOnlyRootFilesystem', 'capabilities'] },
  runAsNonRoot: { label: 'Run as non-root' },
  privileged: { default: false },
  readOnlyRootFilesystem: { label: 'Read-only root', default: false },
  capabilities: { common: ['drop', 'add'] },
  'capabilities.*': { itemName: 'capability' },
  'capabilities.*.*': { presets: presetsOf('ALL', 'NET_BIND_SERVICE', 'NET_ADMIN', 'NET_RAW', 'CHOWN', 'SYS_TIME') },
  'seccompProfile.type': { presets: presetsOf('RuntimeDefault', 'Localhost', 'Unconfined') },
};

export function containerHints(common: readonly string[]): Hints {
  return mergeHints(
    {
      '': {
        common,
        required: ['image'],
        summary: (container) => summaryOf(textAt(container, 'name'), textAt(container, 'image')),
      },
      name: { help: '' },
      image: { placeholder: 'registry.example.com/app:1.0', help: 'What to run, with its tag or digest.' },
      imagePullPolicy: { help: 'Unset, it is Always for the tag latest or no tag, and otherwise IfNotPresent.' },
      command: { itemName: 'word', help: "Replaces the image's entrypoint, and no shell reads it." },
      args: { label: 'Arguments', itemName: 'argument' },
      workingDir: { label: 'Working directory' },
      ports: {
        columns: ['containerPort', 'name', 'protocol'],
        help: 'Where it listens, with names for Services and probes to use.',
        summary: (ports) =>
          someOf(
            listAt(ports, []).flatMap((port) => textAt(port, 'containerPort') ?? []),
            4,
          ),
      },
      'ports.*.containerPort': { label: 'Port' },
      resources: { help: 'The CPU and memory that it is promised, and may not exceed.' },
      'resources.requests': { help: 'What the scheduler sets aside.' },
      'resources.limits': { help: 'Past these, CPU is throttled, and the container is killed for memory.' },
      volumeMounts: {
        label: 'Mounts',
        columns: ['name', 'mountPath'],
        help: "Where the pod's volumes appear.",
        summary: (mounts) => someOf(eachIn(mounts, [], 'mountPath'), 3),
      },
      'volumeMounts.*': { common: ['subPath', 'readOnly'] },
      'volumeMounts.*.name': podVolume,
      'volumeMounts.*.mountPath': { label: 'Path', placeholder: '/data' },
      'volumeMounts.*.readOnly': { label: 'Read-only', default: false },
      volumeDevices: { label: 'Block devices', itemName: 'device', columns: ['name', 'devicePath'] },
      'volumeDevices.*.name': podVolume,
      restartPolicy: { presets: [{ label: 'Keep running, as a sidecar', value: 'Always' }] },
      readinessProbe: { help: 'While it fails, the pod gets no traffic.' },
      livenessProbe: { help: 'When it fails, the container is restarted.' },
      startupProbe: { help: 'Holds back the other probes until it has passed.' },
      lifecycle: { common: ['postStart', 'preStop'] },
    },
    environmentHints,
    under('resources', resourceRequirementsHints),
    under('securityContext', securityHints),
    ...['readinessProbe', 'livenessProbe', 'startupProbe'].map((probe) => under(probe, probeHints)),
    ...['postStart', 'preStop'].map((hook) => under(`lifecycle.${hook}`, hookHints)),
  );
}
