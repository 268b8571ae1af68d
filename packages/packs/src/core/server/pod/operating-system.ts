import type { Field, Rule } from '../field.ts';
import { column, fields, forbidden, onlyWith, optional, requiredOneOf, text } from '../rules.ts';
import { dnsName } from '../syntax.ts';

function isWindowsUser(name: string): boolean {
  const [user = '', domain, ...more] = name.split('\\').reverse();
  const isDomain = (given: string): boolean =>
    /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/.test(given) ||
    (given.length < 256 && given.split('.').every((label) => /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i.test(label)));
  const isUser = /^[^"/:;|=,+*?<>@[\]]{1,104}$/.test(user) && /[^. ]/.test(user);
  return isUser && more.length === 0 && !/\p{Cc}/u.test(name) && (domain === undefined || isDomain(domain));
}

export const windowsOptions: Rule = fields({
  gmsaCredentialSpecName: dnsName,
  gmsaCredentialSpec: text('from 1 byte to 64 KiB long', (spec) => spec !== '' && spec.length <= 64 * 1024),
  runAsUserName: text('a Windows user, as NAME or DOMAIN\\NAME', isWindowsUser),
});

function securityContextsOf(pod: Field): Field[] {
  return ['containers', 'initContainers'].flatMap((list) => column(pod.at(list), 'securityContext'));
}

/** A pod runs either all of its containers as host processes, or none. */
function checkHostProcess(pod: Field): void {
  const shared = pod.at('securityContext', 'windowsOptions', 'hostProcess');
  const own = securityContextsOf(pod).map((context) => context.at('windowsOptions', 'hostProcess'));
  const runsOnHost = (flag: Field): boolean => (flag.isSet ? flag : shared).isFilled;
  const first = own.find(runsOnHost);
  for (const flag of own) {
    const disagrees = shared.isSet ? flag.isSet && flag.value !== shared.value : first && !runsOnHost(flag);
    if (disagrees) flag.clash(first ?? shared, 'hostProcess must be the same for the pod and all of its containers.');
  }
  if (first) onlyWith(pod.at('hostNetwork'), true)(first.isSet ? first : shared);
}

const LINUX_ONLY = [
  ...['appArmorProfile', 'seLinuxOptions', 'seLinuxChangePolicy', 'seccompProfile', 'runAsUser', 'runAsGroup'],
  ...['fsGroup', 'fsGroupChangePolicy', 'supplementalGroups', 'supplementalGroupsPolicy'],
  ...['capabilities', 'readOnlyRootFilesystem', 'privileged', 'allowPrivilegeEscalation', 'procMount'],
];

function checkFieldsFitSystem(pod: Field): void {
  const system = pod.at('os', 'name').text;
  if (system !== 'linux' && system !== 'windows') return;
  const unsupported = forbidden(`The pod's os is ${system}, which does not have this setting.`);
  for (const context of [pod.at('securityContext'), ...securityContextsOf(pod)]) {
    for (const key of system === 'linux' ? ['windowsOptions'] : LINUX_ONLY) unsupported(context.at(key));
  }
  if (system === 'linux') return;
  for (const key of ['hostUsers', 'shareProcessNamespace', 'resources']) unsupported(pod.at(key));
  [pod.at('hostPID'), pod.at('hostIPC'), pod.at('securityContext', 'sysctls')].forEach(optional(unsupported));
}

export const operatingSystem: Rule = fields(
  { os: fields({ name: requiredOneOf('linux', 'windows') }) },
  checkFieldsFitSystem,
  checkHostProcess,
);
