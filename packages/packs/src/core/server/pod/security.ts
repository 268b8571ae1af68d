import type { Field, Rule } from '../field.ts';
import {
  all,
  between,
  column,
  each,
  fields,
  oneOf,
  onlyWith,
  optional,
  required,
  requiredOneOf,
  text,
  uniqueBy,
} from '../rules.ts';
import { relativePath } from '../syntax.ts';
import { windowsOptions } from './operating-system.ts';

const id = between(0, 2 ** 31 - 1);

function profile(localhostProfile: Rule): Rule {
  return fields({ type: requiredOneOf('RuntimeDefault', 'Localhost', 'Unconfined') }, (given) => {
    const [type, name] = [given.at('type'), given.at('localhostProfile')];
    if (type.text !== 'Localhost') onlyWith(type, 'Localhost')(name);
    else if (name.isSet) localhostProfile(name);
    else name.refuse('required', 'The type Localhost needs a localhostProfile.');
  });
}

const SHARED = {
  runAsUser: id,
  runAsGroup: id,
  seccompProfile: profile(relativePath),
  appArmorProfile: profile(text('a name with no space around it', (name) => name !== '' && name === name.trim())),
  windowsOptions,
};

function checkEscalation(context: Field): void {
  const escalation = context.at('allowPrivilegeEscalation');
  if (escalation.value !== false) return;
  const isAdmin = context
    .at('capabilities', 'add')
    .items()
    .some(({ text }) => text === 'CAP_SYS_ADMIN');
  const cause = context.at('privileged').isFilled ? 'privileged' : isAdmin && 'CAP_SYS_ADMIN';
  if (!cause) return;
  escalation.refuse('conflict', `${cause} always allows privilege escalation. Remove it, or allowPrivilegeEscalation.`);
}

export function containerSecurity(pod: Field): Rule {
  const procMount = all(oneOf('Default', 'Unmasked'), (mount) => {
    if (mount.text === 'Unmasked') onlyWith(pod.at('hostUsers'), false)(mount);
  });
  return fields({ ...SHARED, procMount }, checkEscalation);
}

const sysctlName = text(
  'a kernel parameter, such as net.core.somaxconn',
  (name) => name.length <= 253 && name.split(/[./]/).every((part) => /^[a-z\d]([-_a-z\d]*[a-z\d])?$/.test(part)),
);

const HOST_SYSCTLS = {
  hostNetwork: /^net[./]/,
  hostIPC: /^(kernel[./](sem|shm(all|max|mni|_rmid_forced)?|msg(max|mnb|mni)?)$|fs[./]mqueue[./])/,
};

function checkHostNamespaces(pod: Field): void {
  for (const [key, pattern] of Object.entries(HOST_SYSCTLS)) {
    if (!pod.at(key).isFilled) continue;
    for (const name of column(pod.at('securityContext', 'sysctls'), 'name')) {
      if (pattern.test(name.text))
        name.refuse('conflict', `With ${key}, this would change the node. Remove one of the two.`);
    }
  }
  if (pod.at('shareProcessNamespace').isFilled && pod.at('hostPID').isFilled) {
    pod
      .at('shareProcessNamespace')
      .refuse('conflict', 'shareProcessNamespace and hostPID exclude each other. Keep one.');
  }
  if (pod.at('hostUsers').value !== false) return;
  const devices = ['containers', 'initContainers'].flatMap((list) => column(pod.at(list), 'volumeDevices'));
  const shared = ['hostNetwork', 'hostPID', 'hostIPC'].map((key) => pod.at(key));
  [...shared, ...devices].forEach(optional(onlyWith(pod.at('hostUsers'), true)));
}

export const podSecurity: Rule = fields(
  {
    securityContext: fields({
      ...SHARED,
      fsGroup: id,
      fsGroupChangePolicy: oneOf('Always', 'OnRootMismatch'),
      supplementalGroups: each(id),
      supplementalGroupsPolicy: oneOf('Merge', 'Strict'),
      seLinuxChangePolicy: all(oneOf('Recursive', 'MountOption'), (policy) => {
        if (policy.text === 'MountOption') policy.needsGate('SELinuxMount', 'MountOption');
      }),
      sysctls: all(each(fields({ name: required(sysctlName) })), uniqueBy('name', 'sysctl')),
    }),
  },
  checkHostNamespaces,
);
