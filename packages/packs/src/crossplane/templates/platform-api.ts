import {
  type Answers,
  isDns1035Label,
  isDns1123Subdomain,
  type Question,
  regularPlural,
  type Template,
} from '@formwork/schemas';
import { text } from '../../kit/yaml-text.ts';

const questions: readonly Question[] = [
  {
    id: 'group',
    label: 'API group',
    help: 'A domain that you control.',
    example: 'platform.example.com',
    check: (answer) =>
      isDns1123Subdomain(answer) && answer.includes('.')
        ? undefined
        : 'Give a domain in lower case, with at least one dot.',
  },
  {
    id: 'kind',
    label: 'Kind',
    help: 'As people will write it in a manifest.',
    initial: 'WebApp',
    check: (answer) =>
      /^[A-Z][A-Za-z\d]{0,58}$/.test(answer) ? undefined : 'Start with a capital, and use letters and digits.',
  },
  {
    id: 'plural',
    label: 'Plural',
    help: 'Left empty, it follows from the kind: webapps, proxies.',
    optional: true,
    check: (answer) =>
      isDns1035Label(answer) ? undefined : 'Start with a letter, and use lower-case letters, digits and "-".',
  },
];

const yamlFor = (
  group: string,
  kind: string,
  plural: string,
): string => `# The API that you offer: its kind, and the fields that people fill in.
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: ${plural}.${group}
spec:
  scope: Namespaced
  group: ${text(group)}
  names:
    kind: ${text(kind)}
    plural: ${text(plural)}
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema:
          type: object
          description: A web server, and an address for it in the cluster.
          properties:
            spec:
              type: object
              required: [image]
              properties:
                image:
                  type: string
                  description: The container image to run.
                port:
                  type: integer
                  description: The port that the container listens on.
                  default: 8080
                size:
                  type: string
                  description: How many copies to run.
                  enum: [small, large]
                  default: small
            status:
              type: object
              properties:
                address:
                  type: string
                  description: The cluster IP of its Service.
---
# What each ${kind} is made of. Explain shows the result for the example below.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: ${text(kind.toLowerCase())}
spec:
  compositeTypeRef:
    apiVersion: ${group}/v1alpha1
    kind: ${text(kind)}
  mode: Pipeline
  pipeline:
    - step: compose
      functionRef:
        name: function-patch-and-transform
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: deployment
            base:
              apiVersion: apps/v1
              kind: Deployment
              spec:
                template:
                  spec:
                    containers:
                      - name: app
            patches:
              - fromFieldPath: metadata.name
                toFieldPath: spec.selector.matchLabels.app
              - fromFieldPath: metadata.name
                toFieldPath: spec.template.metadata.labels.app
              - fromFieldPath: spec.image
                toFieldPath: spec.template.spec.containers[0].image
              - fromFieldPath: spec.size
                toFieldPath: spec.replicas
                transforms:
                  - type: map
                    map:
                      small: 1
                      large: 3
            readinessChecks:
              - type: MatchCondition
                matchCondition:
                  type: Available
                  status: "True"
          - name: service
            base:
              apiVersion: v1
              kind: Service
              spec:
                ports:
                  - port: 80
            patches:
              - fromFieldPath: metadata.name
                toFieldPath: spec.selector.app
              - fromFieldPath: spec.port
                toFieldPath: spec.ports[0].targetPort
              - type: ToCompositeFieldPath
                fromFieldPath: spec.clusterIP
                toFieldPath: status.address
            readinessChecks:
              - type: NonEmpty
                fieldPath: spec.clusterIP
---
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-patch-and-transform
spec:
  package: xpkg.crossplane.io/crossplane-contrib/function-patch-and-transform:v0.10.8
---
# An example of what people write.
apiVersion: ${group}/v1alpha1
kind: ${text(kind)}
metadata:
  name: shop
  namespace: default
spec:
  image: nginxinc/nginx-unprivileged:1.29
  size: large
`;

function write({ group = '', kind = '', plural }: Answers): Pick<Template, 'fileName' | 'yaml'> {
  return { fileName: 'platform-api.yaml', yaml: yamlFor(group, kind, plural || regularPlural(kind.toLowerCase())) };
}

export const platformApi: Template = {
  id: 'platform-api',
  pack: 'crossplane',
  title: 'A new platform API',
  about: 'An XRD, the Composition behind it, and an example to try it on.',
  ...write({ group: 'platform.example.com', kind: 'WebApp' }),
  asks: { questions, write },
};
