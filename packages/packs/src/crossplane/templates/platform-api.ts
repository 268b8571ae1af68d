export const platformApi = `# The API that you offer: its kind, and the fields that people fill in.
apiVersion: apiextensions.crossplane.io/v2
kind: CompositeResourceDefinition
metadata:
  name: webapps.platform.example.com # FILL IN: the plural, a dot and the group
spec:
  scope: Namespaced
  group: platform.example.com # FILL IN: your API group, here and in each apiVersion below that has it
  names:
    kind: WebApp
    plural: webapps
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
# What each WebApp is made of. Explain shows the result for the example below.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: webapp
spec:
  compositeTypeRef:
    apiVersion: platform.example.com/v1alpha1
    kind: WebApp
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
apiVersion: platform.example.com/v1alpha1
kind: WebApp
metadata:
  name: shop
  namespace: default
spec:
  image: nginxinc/nginx-unprivileged:1.29
  size: large
`;
