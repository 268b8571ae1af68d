import { isCidr } from '@formwork/schemas/server-checks';
import { isWithin, parseAddress } from '../addresses.ts';
import type { Field, Rule } from '../field.ts';
import { labelSelector } from '../labels.ts';
import { protocol } from '../pod/networking.ts';
import { all, atLeastOne, atMostItems, atMostOne, each, fields, oneOf, required } from '../rules.ts';
import { addressRange, portNumber, portNumberOrName } from '../syntax.ts';

const port = fields({ protocol, port: portNumberOrName, endPort: portNumber }, (given) => {
  const [start, end] = [given.at('port'), given.at('endPort')];
  if (!end.isSet) return;
  if (typeof start.value !== 'number') end.clash(start, 'endPort needs a port number to start from.');
  else if (end.number < start.number) end.clash(start, `endPort cannot be below port, ${start.number}.`);
});

function checkExceptions(block: Field): void {
  const range = block.at('cidr').text;
  if (!isCidr(range)) return;
  for (const exception of block.at('except').items()) {
    const [start = '', bits] = exception.text.split('/');
    if (isWithin(parseAddress(start), range) && Number(bits) > Number(range.split('/')[1])) continue;
    exception.refuse('conflict', `An exception must be a smaller range within ${range}.`);
  }
}

const peer = fields(
  {
    podSelector: labelSelector,
    namespaceSelector: labelSelector,
    ipBlock: fields({ cidr: required(addressRange), except: each(addressRange) }, checkExceptions),
  },
  atLeastOne('podSelector', 'namespaceSelector', 'ipBlock'),
  atMostOne('podSelector', 'ipBlock'),
  atMostOne('namespaceSelector', 'ipBlock'),
);

export const networkPolicy: Rule = fields({
  spec: fields({
    podSelector: labelSelector,
    policyTypes: all(atMostItems(2), each(oneOf('Ingress', 'Egress'))),
    ingress: each(fields({ ports: each(port), from: each(peer) })),
    egress: each(fields({ ports: each(port), to: each(peer) })),
  }),
});
