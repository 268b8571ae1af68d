import { isDns1123Subdomain } from '@formwork/schemas';
import { isCidr } from '@formwork/schemas/server-checks';
import { ipFamilyOf, isWithin, parseAddress } from '../addresses.ts';
import type { Field, Rule } from '../field.ts';
import { labels } from '../labels.ts';
import { protocol } from '../pod/networking.ts';
import {
  all,
  atMostItems,
  between,
  column,
  each,
  fields,
  oneOf,
  onlyWith,
  optional,
  refuseRepeats,
  required,
  text,
  uniqueBy,
} from '../rules.ts';
import { DNS_NAME, dnsLabel, ipAddress, portNumber, portNumberOrName, qualifiedName } from '../syntax.ts';

const typeOf = (spec: Field): Field => spec.at('type').or('ClusterIP');

const port = fields({
  name: optional(dnsLabel),
  port: required(portNumber),
  targetPort: optional(portNumberOrName),
  protocol: optional(protocol),
  appProtocol: qualifiedName,
});

/** A dry run takes any number, and only a real create finds that it cannot be allocated. */
const allocatablePort: Rule = (number) => {
  if (number.number >= 1 && number.number <= 65535) return;
  number.warn('maximum', 'No cluster has this node port. The usual range is 30000 to 32767.');
};

function checkPorts(spec: Field): void {
  const [type, ports] = [typeOf(spec), spec.at('ports')];
  const isHeadless = spec.at('clusterIP').text === 'None';
  if (!isHeadless && type.text !== 'ExternalName')
    required(undefined, 'Only a headless Service can do without.')(ports);
  if (ports.items().length > 1)
    column(ports, 'name').forEach(required(undefined, 'Each of several ports needs its own.'));
  const withProtocol = (number: Field): string =>
    number.isFilled ? `${number.number}/${number.sibling('protocol').or('TCP').text}` : '';
  refuseRepeats(column(ports, 'port'), 'port', withProtocol);
  refuseRepeats(column(ports, 'nodePort'), 'node port', withProtocol);
  if (type.text === 'ExternalName') return;
  column(ports, 'nodePort').forEach(optional(all(onlyWith(type, 'NodePort', 'LoadBalancer'), allocatablePort)));
}

function checkClusterIps(spec: Field): void {
  const [type, first, list] = [typeOf(spec), spec.at('clusterIP'), spec.at('clusterIPs')];
  const [families, policy] = [spec.at('ipFamilies'), spec.at('ipFamilyPolicy')];
  if (type.text === 'ExternalName') {
    const unused = onlyWith(type, 'ClusterIP', 'NodePort', 'LoadBalancer');
    [first, list, families].forEach(optional(unused));
    unused(policy);
    return;
  }
  const addresses = list.isFilled ? list.items() : first.isFilled ? [first] : [];
  if (list.isFilled && (!first.isFilled || addresses[0]?.text !== first.text)) {
    list.clash(first, 'The first of clusterIPs must also be given as clusterIP.');
  }
  if (first.text === 'None' && type.text !== 'ClusterIP') {
    first.refuse('conflict', 'Only a Service of type ClusterIP can be headless. Remove None, or change the type.');
  }
  if (first.text !== 'None' || addresses.length > 1) addresses.forEach(ipAddress);
  refuseRepeats(addresses, 'IP family', (address) => ipFamilyOf(address.text) ?? '');
  families.items().forEach((family, i) => {
    const actual = ipFamilyOf(addresses[i]?.text ?? '');
    if (actual && actual !== family.text)
      family.refuse('conflict', `The cluster IP in this place is ${actual}. Make them agree.`);
  });
  // A headless Service with no selector has both families by default.
  const isFree = first.text === 'None' && spec.at('selector').entries().length === 0;
  const dualStack = onlyWith(isFree ? policy.or('RequireDualStack') : policy, 'PreferDualStack', 'RequireDualStack');
  [...addresses.slice(1, 2), ...families.items().slice(1, 2)].forEach(dualStack);
}

const SPECIAL_RANGES = [
  '0.0.0.0/32',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '224.0.0.0/24',
  '::/127',
  'fe80::/10',
  'ff02::/16',
];

const externalAddress = all(
  ipAddress,
  text('an address that others can reach: not unspecified, loopback or link-local', (address) =>
    SPECIAL_RANGES.every((range) => !isWithin(parseAddress(address), range)),
  ),
);

const RANGES = 'an address range, such as 192.0.2.0/24';

function checkExposure(service: Field): void {
  const spec = service.at('spec');
  const [type, policy, ranges] = [typeOf(spec), spec.at('externalTrafficPolicy'), spec.at('loadBalancerSourceRanges')];
  const balanced = onlyWith(type, 'LoadBalancer');
  [spec.at('allocateLoadBalancerNodePorts'), spec.at('loadBalancerClass')].forEach(balanced);
  optional(all(balanced, onlyWith(policy, 'Local'), portNumber))(spec.at('healthCheckNodePort'));
  if (type.text !== 'ClusterIP' || !spec.at('externalIPs').isFilled)
    optional(onlyWith(type, 'NodePort', 'LoadBalancer'))(policy);

  const annotation = service.at('metadata', 'annotations', 'service.beta.kubernetes.io/load-balancer-source-ranges');
  const isRangeList = (list: string): boolean => !list.trim() || list.split(',').every((range) => isCidr(range.trim()));
  if (ranges.isFilled) all(balanced, each(text(RANGES, (range) => isCidr(range.trim()))))(ranges);
  else all(balanced, text(`${RANGES}, or several with commas between them`, isRangeList))(annotation);
}

function checkByType(spec: Field): void {
  if (typeOf(spec).text === 'ExternalName') {
    required(text(DNS_NAME, (name) => isDns1123Subdomain(name.replace(/\.$/, ''))))(spec.at('externalName'));
  }
  if (spec.at('sessionAffinity').text === 'ClientIP') {
    between(1, 86_400)(spec.at('sessionAffinityConfig', 'clientIP', 'timeoutSeconds'));
  }
}

function checkTopologyMode(service: Field): void {
  const mode = service.at('metadata', 'annotations', 'service.kubernetes.io/topology-mode');
  const older = mode.sibling('service.kubernetes.io/topology-aware-hints');
  if (mode.isSet && older.isSet && mode.text !== older.text) {
    older.refuse('conflict', 'This annotation disagrees with topology-mode, which replaces it. Remove it.');
  }
}

const spec = fields(
  {
    type: optional(oneOf('ClusterIP', 'NodePort', 'LoadBalancer', 'ExternalName')),
    selector: labels,
    ports: all(each(port), uniqueBy('name', 'port name')),
    clusterIPs: atMostItems(2),
    ipFamilies: all(each(oneOf('IPv4', 'IPv6')), (families) => refuseRepeats(families.items(), 'IP family')),
    ipFamilyPolicy: oneOf('SingleStack', 'PreferDualStack', 'RequireDualStack'),
    externalIPs: each(externalAddress),
    loadBalancerClass: qualifiedName,
    sessionAffinity: optional(oneOf('None', 'ClientIP')),
    externalTrafficPolicy: optional(oneOf('Cluster', 'Local')),
    internalTrafficPolicy: oneOf('Cluster', 'Local'),
    trafficDistribution: oneOf('PreferClose', 'PreferSameZone', 'PreferSameNode'),
  },
  checkPorts,
  checkClusterIps,
  checkByType,
);

export const service: Rule = fields({ spec: required(spec) }, checkExposure, checkTopologyMode);
