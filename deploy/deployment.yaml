apiVersion: apps/v1
kind: Deployment
metadata:
  name: formwork
spec:
  replicas: 2
  template:
    spec:
      serviceAccountName: formwork
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: formwork
      containers:
        - name: formwork
          image: formwork
          # The name that the page shows for this cluster, as in "Apply to in-cluster".
          args: [--context, in-cluster]
          ports:
            - name: http
              containerPort: 8080
          readinessProbe:
            httpGet: { path: /api/v1/health, port: http }
            periodSeconds: 5
          livenessProbe:
            httpGet: { path: /api/v1/health, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Keeps serving until the Service has stopped sending requests here.
            preStop:
              exec:
                command: [sleep, "5"]
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: cluster-ca
              mountPath: /var/run/secrets/kubernetes.io/serviceaccount
              readOnly: true
      volumes:
        # The cluster's CA in its usual place, without the token that usually lies beside it.
        - name: cluster-ca
          configMap:
            name: kube-root-ca.crt
