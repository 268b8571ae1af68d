import { change } from '../../../kit/quick-fixes.ts';
import type { Field, Rule } from '../field.ts';
import {
  all,
  atMostItems,
  column,
  each,
  fields,
  given,
  oneOf,
  optional,
  refuseRepeats,
  required,
  text,
  uniqueBy,
} from '../rules.ts';
import { dnsLabel, dnsName, ipAddress, portName, portNumber } from '../syntax.ts';

export const protocol: Rule = oneOf('TCP', 'UDP', 'SCTP');

export const containerPorts: Rule = all(
  each(
    fields({
      name: optional(portName),
      containerPort: required(portNumber),
      hostPort: optional(portNumber),
      protocol: optional(protocol),
    }),
  ),
  uniqueBy('name', 'port name'),
);

/** In a Pod itself, though not in a template, `hostNetwork` makes each container port a host port. */
export function checkHostPorts(pod: Field, isPod: boolean): void {
  const onHost = pod.at('hostNetwork').isFilled;
  const portsOf = (container: Field): Field[] => container.at('ports').items();
  const hostPortOf = (port: Field): Field =>
    port.at(onHost && isPod && !port.at('hostPort').isFilled ? 'containerPort' : 'hostPort');
  const addressOf = (port: Field): string =>
    port.isFilled ? `${port.sibling('protocol').or('TCP').text}/${port.sibling('hostIP').text}/${port.number}` : '';

  const running = pod.at('containers').items().flatMap(portsOf);
  // Init containers run one at a time.
  for (const ports of [running, ...pod.at('initContainers').items().map(portsOf)]) {
    refuseRepeats(ports.map(hostPortOf), 'host port', addressOf);
  }
  for (const port of onHost ? running : []) {
    const [outer, inner] = [port.at('hostPort'), port.at('containerPort')];
    if (!outer.isFilled || outer.number === inner.number) continue;
    outer.clash(inner, 'With hostNetwork, hostPort must equal containerPort.', change(outer.path, inner.number));
  }
}

const searchDomain = text('a domain name in lower case, such as example.com', (domain) => {
  const name = domain.replace(/\.$/, '');
  const isLabel = (label: string): boolean => /^_?[a-z\d]([-_a-z\d]*[a-z\d])?$/.test(label);
  return domain === '.' || (name.length <= 253 && name.split('.').every(isLabel));
});

export const nameResolution: Rule = fields(
  {
    hostname: optional(dnsLabel),
    subdomain: optional(dnsLabel),
    hostAliases: each(fields({ ip: required(ipAddress), hostnames: each(dnsName) })),
    dnsPolicy: optional(oneOf('ClusterFirst', 'ClusterFirstWithHostNet', 'Default', 'None')),
    dnsConfig: fields({
      nameservers: all(atMostItems(3), each(ipAddress)),
      searches: all(atMostItems(32), each(searchDomain)),
      options: (options) => column(options, 'name').forEach(given),
    }),
  },
  (pod) => {
    if (pod.at('dnsPolicy').text !== 'None' || pod.at('dnsConfig', 'nameservers').isFilled) return;
    pod.at('dnsConfig').refuse('required', 'The dnsPolicy None needs at least one entry in dnsConfig.nameservers.');
  },
);
