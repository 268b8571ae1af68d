import type { Schema } from '@formwork/schemas';
import { atomicList, int32, object, required, string, stringMap } from '../../kit/build-schema.ts';
import { imagePullSecrets, podSecurityContext, resourceRequirements } from '../../kit/pod-settings.ts';
import { affinity, tolerations } from '../../kit/scheduling.ts';
import { labelsAndAnnotations } from './shared.ts';

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const SUBDOMAIN = `^${LABEL}(\\.${LABEL})*$`;

const podTemplate = object('Changes to the short-lived pod that answers the challenge.', {
  metadata: labelsAndAnnotations("Additions to the pod's metadata, such as one that turns off a mesh sidecar."),
  spec: object('Where and how the pod runs.', {
    nodeSelector: stringMap('Labels that its node must have.'),
    affinity,
    tolerations,
    resources: resourceRequirements("CPU and memory, in place of the installation's defaults."),
    priorityClassName: string('The PriorityClass that decides whether it may displace other pods.'),
    serviceAccountName: string('The identity that it runs as.'),
    imagePullSecrets,
    securityContext: podSecurityContext(),
  }),
});

const serviceType = string('The Service in front of the pod: NodePort, the default, or ClusterIP.');

const parentRef = object('', {
  name: required(string("The Gateway's name.", { minLength: 1, maxLength: 253 })),
  namespace: string("The Gateway's namespace. Left out, it is the Certificate's.", {
    minLength: 1,
    maxLength: 63,
    pattern: `^${LABEL}$`,
  }),
  sectionName: string('One listener, by name. It must serve plain HTTP on port 80.', {
    minLength: 1,
    maxLength: 253,
    pattern: SUBDOMAIN,
  }),
  port: int32('Only the listeners on this port.', { minimum: 1, maximum: 65535 }),
  kind: string('Change this only to attach to something other than a Gateway.', {
    default: 'Gateway',
    minLength: 1,
    maxLength: 63,
    pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$',
  }),
  group: string("That kind's API group.", {
    default: 'gateway.networking.k8s.io',
    maxLength: 253,
    pattern: `^$|${SUBDOMAIN}`,
  }),
});

export const http01: Schema = object(
  'Proves control by serving a file on port 80. It needs no DNS credentials, but cannot prove a wildcard.',
  {
    ingress: object('Routes the challenge through an ingress controller.', {
      ingressClassName: string('The IngressClass for a temporary Ingress. This is the usual choice.'),
      class: string('Sets the older kubernetes.io/ingress.class annotation, for controllers that read only that.'),
      name: string('An existing Ingress to add the route to, for controllers that give each Ingress its own address.'),
      serviceType,
      ingressTemplate: object('Changes to the temporary Ingress.', {
        metadata: labelsAndAnnotations('Additions to its metadata.'),
      }),
      podTemplate,
    }),
    gatewayHTTPRoute: object(
      'Routes the challenge through the Gateway API. cert-manager must run with --enable-gateway-api, which is off by default.',
      {
        parentRefs: atomicList('The Gateways that the temporary HTTPRoute attaches to.', parentRef),
        labels: stringMap('Labels for that HTTPRoute.'),
        serviceType,
        podTemplate,
      },
    ),
  },
);
