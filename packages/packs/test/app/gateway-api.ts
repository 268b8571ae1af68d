import { definitionsFromCrd } from '@formwork/schemas';
import { crd } from '../../src/kit/build-crd.ts';
import {
  enumOf,
  int32,
  list,
  object,
  openObject,
  required,
  resource,
  string,
  strings,
} from '../../src/kit/build-schema.ts';

const named = (more = {}) => object('', { name: required(string('')), namespace: string(''), ...more });

const listener = object('', {
  name: required(string('')),
  protocol: required(string('')),
  port: required(int32('')),
  hostname: string(''),
  allowedRoutes: openObject(''),
  tls: object('', { mode: enumOf('', ['Terminate', 'Passthrough']), certificateRefs: list('', named()) }),
});

const filter = object('', {
  type: required(enumOf('', ['RequestRedirect'])),
  requestRedirect: object('', { scheme: enumOf('', ['http', 'https']), statusCode: int32('') }),
});

const specs = {
  Gateway: { gatewayClassName: required(string('')), listeners: required(list('', listener)) },
  HTTPRoute: {
    parentRefs: list('', named({ sectionName: string(''), port: int32('') })),
    hostnames: strings(''),
    rules: list('', object('', { backendRefs: list('', named({ port: int32('') })), filters: list('', filter) })),
  },
};

/** Stand-ins for the Gateway API's CRDs, with only the fields that templates and actions write. */
export const gatewayApiCrds = Object.entries(specs).map(([kind, spec]) => {
  const made = crd({
    group: 'gateway.networking.k8s.io',
    kind,
    plural: `${kind.toLowerCase()}s`,
    scope: 'Namespaced',
    versions: [{ name: 'v1', schema: resource('', { spec: required(object('', spec)) }) }],
  });
  const annotations = { 'api-approved.kubernetes.io': 'unapproved, a stand-in for tests' };
  return { ...made, metadata: { ...made.metadata, annotations } };
});

export const gatewayApiDefinitions = gatewayApiCrds.flatMap((each) => definitionsFromCrd(each, 'flag', 'stand-in'));
