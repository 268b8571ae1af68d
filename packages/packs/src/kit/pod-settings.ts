import { mapAt, stringAt, type Value } from '@formwork/document';
import { type Hints, QUANTITY_PATTERN, type Schema } from '@formwork/schemas';
import {
  ATOMIC_MAP,
  atomicList,
  boolean,
  int64,
  intOrString,
  keyedList,
  mapOf,
  object,
  type Properties,
  required,
  string,
} from './build-schema.ts';
import { presetsOf, summaryOf } from './hints.ts';

export const quantity: Schema = intOrString('', { pattern: QUANTITY_PATTERN });

export function resourceRequirements(description: string, more?: Properties): Schema {
  return object(description, {
    requests: mapOf('What the scheduler sets aside, such as cpu: 100m or memory: 64Mi.', quantity),
    limits: mapOf('The ceiling. Past it, CPU is throttled and a memory hog is killed.', quantity),
    ...more,
  });
}

function amounts(value: Value, field: string): string | false {
  const entries = Object.entries(mapAt(value, [field])).filter(([, amount]) => typeof amount !== 'object');
  return entries.length > 0 && `${field} ${entries.map(([name, amount]) => `${name} ${amount}`).join(', ')}`;
}

export const resourceRequirementsHints: Hints = {
  '': {
    common: ['requests', 'limits'],
    summary: (value) => summaryOf(amounts(value, 'requests'), amounts(value, 'limits')),
  },
  requests: { itemName: 'request' },
  limits: { itemName: 'limit' },
  'requests.*': { control: 'quantity' },
  'limits.*': { control: 'quantity' },
};

/** The fields that every release of a pod's security context has; `more` adds later ones. */
export function podSecurityContext(more?: Properties): Schema {
  return object("The identity and confinement of the pod's processes.", {
    runAsNonRoot: boolean('Refuse to start a container that would run as root.'),
    runAsUser: int64("The numeric user to run as, in place of the image's."),
    runAsGroup: int64("The numeric group to run as, in place of the image's."),
    fsGroup: int64('A group that is given ownership of mounted volumes.'),
    fsGroupChangePolicy: string('OnRootMismatch skips changing ownership when the top folder is already right.'),
    supplementalGroups: atomicList('Further groups that the processes belong to.', int64('')),
    seccompProfile: object('Limits which system calls may be made.', {
      type: required(string('RuntimeDefault suits most pods; Localhost uses a file on the node.')),
      localhostProfile: string("For Localhost: the file, relative to the kubelet's seccomp folder."),
    }),
    seLinuxOptions: object("The containers' SELinux label.", {
      user: string("The label's user part."),
      role: string("The label's role part."),
      type: string("The label's type part."),
      level: string("The label's level part, such as s0:c1,c2."),
    }),
    sysctls: atomicList(
      'Kernel settings for this pod alone.',
      object('', {
        name: required(string('The setting, such as net.ipv4.tcp_syncookies.')),
        value: required(string('What to set it to.')),
      }),
    ),
    ...more,
  });
}

export const podSecurityContextHints: Hints = {
  '': { common: ['runAsNonRoot', 'runAsUser', 'seccompProfile'] },
  runAsNonRoot: { label: 'Run as non-root' },
  fsGroup: { label: 'Volume group' },
  fsGroupChangePolicy: { label: 'Volume ownership policy', presets: presetsOf('Always', 'OnRootMismatch') },
  seLinuxOptions: { label: 'SELinux label' },
  seccompProfile: { summary: (value) => summaryOf(stringAt(value, ['type'])) },
  'seccompProfile.type': { presets: presetsOf('RuntimeDefault', 'Localhost', 'Unconfined') },
  supplementalGroups: { itemName: 'group' },
  sysctls: { itemName: 'setting' },
  'sysctls.*': { summary: (value) => summaryOf(stringAt(value, ['name']), stringAt(value, ['value'])) },
};

export const imagePullSecrets: Schema = keyedList(
  'Secrets with the login for a private image registry.',
  ['name'],
  object('', { name: string('Which Secret to use.', { default: '' }) }, ATOMIC_MAP),
);
