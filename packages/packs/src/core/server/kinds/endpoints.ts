import type { Field, Rule } from '../field.ts';
import { protocol } from '../pod/networking.ts';
import { all, atMostItems, column, each, fields, optional, refuseRepeats, required, requiredOneOf } from '../rules.ts';
import { dnsLabel, dnsName, ipAddress, portNumber, qualifiedName } from '../syntax.ts';

const portFields = { name: optional(dnsLabel), appProtocol: qualifiedName };

const addresses = each(fields({ ip: required(ipAddress), hostname: optional(dnsLabel), nodeName: dnsName }));

function checkSubset(subset: Field): void {
  if (!subset.at('addresses').isFilled && !subset.at('notReadyAddresses').isFilled)
    subset.refuse('required', 'A subset needs addresses or notReadyAddresses.');
  const names = column(subset.at('ports'), 'name');
  if (names.length > 1) names.forEach(required(undefined, 'Each of several ports needs one.'));
}

export const endpoints: Rule = fields({
  subsets: each(
    fields(
      {
        addresses,
        notReadyAddresses: addresses,
        ports: each(fields({ ...portFields, port: required(portNumber), protocol: optional(protocol) })),
      },
      checkSubset,
    ),
  ),
});

export const endpointSlice: Rule = fields(
  {
    addressType: requiredOneOf('IPv4', 'IPv6', 'FQDN'),
    endpoints: all(
      atMostItems(1000),
      each(fields({ addresses: required(atMostItems(100)), hostname: dnsLabel, nodeName: dnsName })),
    ),
    ports: all(each(fields({ ...portFields, protocol })), (ports) =>
      refuseRepeats(column(ports, 'name'), 'name', ({ text }) => `=${text}`),
    ),
  },
  (slice) => {
    if (slice.at('addressType').text.startsWith('IP'))
      column(slice.at('endpoints'), 'addresses').forEach(each(ipAddress));
  },
);
