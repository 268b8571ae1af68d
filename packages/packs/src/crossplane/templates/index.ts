import type { Template } from '@formwork/schemas';
import { platformApi } from './platform-api.ts';

const watchOperation = `# Crossplane must run with --enable-operations.
apiVersion: ops.crossplane.io/v1alpha1
kind: WatchOperation
metadata:
  name: restart-on-config-change
spec:
  # Each change to a matching object starts an Operation.
  watch:
    apiVersion: v1
    kind: ConfigMap
    namespace: default
    matchLabels:
      example.com/restart-on-change: "true" # FILL IN: the label of the objects to watch
  # Start nothing new while an earlier Operation is at work.
  concurrencyPolicy: Forbid
  operationTemplate:
    spec:
      mode: Pipeline
      pipeline:
        # The step gets the changed object as the requirement ops.crossplane.io/watched-resource.
        - step: restart
          functionRef:
            name: function-restart # FILL IN: an installed Function that can run in Operations
          requirements:
            requiredResources:
              - requirementName: deployments
                apiVersion: apps/v1
                kind: Deployment
                namespace: default
`;

const cronOperation = `# Crossplane must run with --enable-operations.
apiVersion: ops.crossplane.io/v1alpha1
kind: CronOperation
metadata:
  name: nightly-backup
spec:
  # Minute, hour, day, month and weekday: every night at 02:00.
  schedule: CRON_TZ=UTC 0 2 * * *
  # A run that cannot start within an hour is skipped.
  startingDeadlineSeconds: 3600
  concurrencyPolicy: Forbid
  operationTemplate:
    spec:
      mode: Pipeline
      retryLimit: 3
      pipeline:
        - step: back-up
          functionRef:
            name: function-backup # FILL IN: an installed Function that can run in Operations
          requirements:
            # With no name and no labels, the function gets every object of the kind.
            requiredResources:
              - requirementName: databases
                apiVersion: platform.example.com/v1 # FILL IN: the group and version to back up
                kind: Database # FILL IN: the kind to back up
`;

const managedResourceDefinition = `apiVersion: apiextensions.crossplane.io/v1alpha1
kind: ManagedResourceDefinition
metadata:
  name: buckets.storage.example.com # FILL IN: the plural, a dot and the group
spec:
  group: storage.example.com # FILL IN: your provider's API group
  names:
    kind: Bucket
    plural: buckets
    categories:
      - managed
  scope: Namespaced
  # Active creates the CRD, and cannot be undone.
  state: Inactive
  connectionDetails:
    - name: endpoint
      description: The address of the bucket.
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Region
          type: string
          jsonPath: .spec.forProvider.region
      schema:
        openAPIV3Schema:
          type: object
          description: A bucket of object storage.
          required: [spec]
          properties:
            spec:
              type: object
              required: [forProvider]
              properties:
                forProvider:
                  type: object
                  required: [region]
                  properties:
                    region:
                      type: string
                      description: Where the data is kept.
                    storageClass:
                      type: string
                      enum: [Standard, Archive]
                      default: Standard
                    versioning:
                      type: boolean
                      description: Keep earlier versions of each object.
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
`;

const templates: readonly Template[] = [
  platformApi,
  {
    id: 'watch-operation',
    pack: 'crossplane',
    title: 'WatchOperation',
    about: 'Runs a function whenever a labelled ConfigMap changes.',
    fileName: 'watch-operation.yaml',
    yaml: watchOperation,
  },
  {
    id: 'cron-operation',
    pack: 'crossplane',
    title: 'CronOperation',
    about: 'Runs a function every night.',
    fileName: 'cron-operation.yaml',
    yaml: cronOperation,
  },
  {
    id: 'managed-resource-definition',
    pack: 'crossplane',
    title: 'ManagedResourceDefinition',
    about: "Defines a provider's kind, to be activated when it is needed.",
    fileName: 'managed-resource-definition.yaml',
    yaml: managedResourceDefinition,
  },
];

export default templates;
