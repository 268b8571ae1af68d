const manifest = (apiVersion, kind, spec) => [
  `${apiVersion} ${kind}`,
  `# From an old chart\napiVersion: ${apiVersion} # to be moved\nkind: ${kind}\nmetadata:\n  name: web\nspec:${spec}`,
];

const TEMPLATE = `
  template:
    metadata:
      labels:
        app: web # the only label
    spec:
      containers: [{name: web, image: web}]
`;

const INGRESS = `
  backend: {serviceName: fallback, servicePort: '80'} # when nothing matches
  rules:
    - host: shop.example.com
      http:
        paths:
          - backend:
              # the shop
              serviceName: shop # its Service
              servicePort: http # by name
          - path: /api
            pathType: Prefix
            backend:
              servicePort: 8080 # by number
              serviceName: api
`;

const CRON_JOB = `
  schedule: CRON_TZ=Europe/Paris 0 3 * * * # at night
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: web, image: web}]}
`;

const SCALED = `
  scaleTargetRef: {apiVersion: extensions/v1beta1, kind: Deployment, name: web}
  maxReplicas: 5
  metrics:`;

const FIRST_BETA_METRICS = `
    - type: Resource
      resource:
        name: cpu
        targetAverageUtilization: 80 # percent
    - type: ContainerResource
      containerResource: {name: memory, container: web, targetAverageValue: 1Gi}
    - type: Pods
      pods:
        metricName: requests # from the adapter
        selector:
          # reads only
          matchLabels:
            verb: GET # not HEAD
        targetAverageValue: 1k
    - type: Object
      object:
        target: {kind: Service, name: web} # in front
        metricName: hits
        targetValue: 1
        averageValue: 2
    - type: External
      external:
        metricName: queue
        metricSelector: {matchLabels: {name: orders}} # one queue
        targetValue: 30
`;

const SECOND_BETA_METRICS = `
    - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}
`;

/** Manifests of removed API versions, each with a name. */
export const OLD_MANIFESTS = [
  manifest('extensions/v1beta1', 'Ingress', INGRESS),
  manifest('networking.k8s.io/v1beta1', 'Ingress', INGRESS.replaceAll('\n', '\r\n')),
  manifest('batch/v1beta1', 'CronJob', CRON_JOB),
  manifest('autoscaling/v2beta1', 'HorizontalPodAutoscaler', SCALED + FIRST_BETA_METRICS),
  manifest('autoscaling/v2beta2', 'HorizontalPodAutoscaler', SCALED + SECOND_BETA_METRICS),
  manifest('policy/v1beta1', 'PodDisruptionBudget', '\n  minAvailable: 1 # always\n  selector: {}\n'),
  manifest('extensions/v1beta1', 'Deployment', `\n  rollbackTo: {revision: 1}${TEMPLATE}`),
  manifest('apps/v1beta1', 'Deployment', TEMPLATE),
  manifest('apps/v1beta2', 'Deployment', `\n  selector: {matchLabels: {app: web}}${TEMPLATE}`),
  manifest('extensions/v1beta1', 'DaemonSet', `\n  templateGeneration: 2${TEMPLATE}`),
  manifest('extensions/v1beta1', 'ReplicaSet', TEMPLATE),
  manifest('apps/v1beta1', 'StatefulSet', `\n  serviceName: web${TEMPLATE}`),
];
