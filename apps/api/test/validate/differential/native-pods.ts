// Pod specs that the server accepts as they stand. Between them they use every subject of its checks.

export const PLAIN_POD = `
containers:
  - name: web
    image: web
    imagePullPolicy: ''
    ports: [{name: http, containerPort: 80}, {containerPort: 53, hostPort: 53, protocol: UDP}]
    resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {cpu: 0.5, memory: 1Gi}}
    volumeMounts: [{name: scratch, mountPath: /tmp}]
volumes: [{name: scratch}]
`;

export const POD_SPECS = [
  PLAIN_POD,
  `
terminationGracePeriodSeconds: 20
initContainers:
  - {name: setup, image: setup, ports: [{containerPort: 81, hostPort: 81}]}
  - {name: proxy, image: proxy, restartPolicy: Always, startupProbe: {tcpSocket: {port: 81}}}
containers:
  - name: web
    image: web
    readinessProbe: {grpc: {port: 80}, successThreshold: 2}
    livenessProbe: {httpGet: {port: http, scheme: HTTPS, httpHeaders: [{name: X-Probe, value: a}]}, periodSeconds: 5}
    startupProbe: {exec: {command: [ok]}, terminationGracePeriodSeconds: 5}
    lifecycle: {preStop: {sleep: {seconds: 20}}, postStart: {httpGet: {port: 80}}}
    resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]
`,
  `
containers:
  - name: web
    image: web
    envFrom: [{prefix: A_, configMapRef: {name: settings}}, {secretRef: {name: login}}]
    env:
      - {name: A, value: '1'}
      - {name: A}
      - {name: B, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}
      - {name: C, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
      - {name: D, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
      - {name: E, valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: 1m}}}
      - {name: F, valueFrom: {secretKeyRef: {name: login, key: tls.key}}}
      - {name: G, valueFrom: {configMapKeyRef: {name: settings, key: a}}}
`,
  `
resources: {requests: {cpu: 1}, limits: {cpu: 2, memory: 1Gi}}
resourceClaims: [{name: gpu, resourceClaimName: shared}, {name: nic, resourceClaimTemplateName: fast}]
initContainers: [{name: setup, image: setup, resources: {requests: {cpu: 1}}}]
containers:
  - name: web
    image: web
    resources:
      requests: {cpu: 500m, example.com/gpu: 1, hugepages-2Mi: 4Mi}
      limits: {memory: 512Mi, example.com/gpu: 1, hugepages-2Mi: 4Mi, ephemeral-storage: 1G}
      claims: [{name: gpu, request: a}, {name: gpu, request: b}, {name: nic}]
  - {name: logs, image: logs, resources: {limits: {cpu: 500m}}}
`,
  `
serviceAccountName: default
containers:
  - name: web
    image: web
    volumeMounts:
      - {name: settings, mountPath: /etc/web, subPath: web.conf, readOnly: true, recursiveReadOnly: Enabled}
      - {name: node, mountPath: /node, subPathExpr: $(POD), mountPropagation: HostToContainer}
    volumeDevices: [{name: disk, devicePath: /dev/a}]
volumes:
  - {name: settings, configMap: {name: settings, defaultMode: 420, items: [{key: a, path: web.conf, mode: 511}]}}
  - {name: login, secret: {secretName: login}}
  - {name: node, hostPath: {path: /var/log, type: Directory}}
  - {name: disk, persistentVolumeClaim: {claimName: disk}}
  - {name: cache, emptyDir: {sizeLimit: 1Gi}}
  - name: facts
    downwardAPI:
      items:
        - {path: labels, fieldRef: {fieldPath: metadata.labels}}
        - {path: cpu, resourceFieldRef: {containerName: web, resource: limits.cpu}}
  - name: all
    projected:
      sources:
        - secret: {name: login, items: [{key: a, path: a}]}
        - configMap: {name: settings, items: [{key: b, path: b}]}
        - serviceAccountToken: {path: token, expirationSeconds: 600}
  - name: temporary
    ephemeral:
      volumeClaimTemplate:
        metadata: {labels: {a: b}}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`,
  `
containers: [{name: web, image: web}]
volumes:
  - {name: a, nfs: {server: nas, path: /share}}
  - {name: b, csi: {driver: csi.example.com, nodePublishSecretRef: {name: login}}}
  - {name: c, iscsi: {targetPortal: 'nas:3260', iqn: 'iqn.2001-04.com.example:a', lun: 0}}
  - {name: d, azureDisk: {diskName: a, diskURI: /subscriptions/a, kind: Managed}}
  - {name: e, fc: {targetWWNs: [a], lun: 1}}
  - {name: f, flexVolume: {driver: a, options: {a: b}}}
  - {name: g, flocker: {datasetName: a}}
  - {name: h, gitRepo: {repository: a, directory: b}}
  - {name: i, quobyte: {registry: 'a:1,b:2', volume: a}}
  - {name: j, storageos: {volumeName: a, secretRef: {name: a}}}
  - {name: k, gcePersistentDisk: {pdName: a, partition: 1}}
  - {name: l, rbd: {monitors: [a], image: a}}
  - {name: m, cinder: {volumeID: a}}
`,
  `
os: {name: linux}
hostUsers: false
securityContext:
  runAsUser: 1000
  fsGroupChangePolicy: OnRootMismatch
  supplementalGroups: [1]
  seccompProfile: {type: Localhost, localhostProfile: profiles/a.json}
  sysctls: [{name: net.core.somaxconn, value: '1'}, {name: kernel.shmmax, value: '1'}]
containers:
  - name: web
    image: web
    securityContext:
      allowPrivilegeEscalation: false
      procMount: Unmasked
      capabilities: {add: [NET_ADMIN]}
      appArmorProfile: {type: RuntimeDefault}
`,
  `
os: {name: windows}
hostNetwork: true
securityContext: {windowsOptions: {hostProcess: true, runAsUserName: 'NT AUTHORITY\\SYSTEM'}}
containers:
  - {name: agent, image: agent, ports: [{containerPort: 80, hostPort: 80}, {containerPort: 81}]}
  - {name: logs, image: logs, securityContext: {windowsOptions: {hostProcess: true}}}
`,
  `
hostPID: true
hostname: web
dnsPolicy: None
dnsConfig: {nameservers: [192.0.2.1, '2001:db8::1'], searches: [example.com., _a.example], options: [{name: ndots}]}
hostAliases: [{ip: 192.0.2.2, hostnames: [db.example]}]
readinessGates: [{conditionType: example.com/ready}]
schedulingGates: [{name: example.com/quota}]
containers:
  - name: web
    image: web
    securityContext: {privileged: true}
    volumeMounts: [{name: node, mountPath: /node, mountPropagation: Bidirectional}]
volumes: [{name: node, hostPath: {path: /}}]
`,
  `
containers: [{name: web, image: web}]
nodeSelector: {kubernetes.io/os: linux}
tolerations:
  - {operator: Exists}
  - {key: example.com/spot, value: 'yes', effect: NoExecute, tolerationSeconds: 5}
topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, minDomains: 2, labelSelector: {}, matchLabelKeys: [a]}
  - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
        - matchExpressions: [{key: zone, operator: In, values: [a]}, {key: cores, operator: Gt, values: ['4']}]
        - matchFields: [{key: metadata.name, operator: NotIn, values: [a]}]
    preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 100, preference: {matchExpressions: [{key: disk, operator: NotIn, values: [slow]}]}}
  podAntiAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: zone, namespaces: [a], labelSelector: {matchLabels: {app: web}}, mismatchLabelKeys: [b]}
    preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 1, podAffinityTerm: {topologyKey: zone, namespaceSelector: {matchExpressions: [{key: a, operator: Exists}]}}}
`,
];
