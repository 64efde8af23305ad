apiVersion: apps/v1
kind: Deployment
metadata:
  name: cubilete
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
        prometheus.io/path: /q/metrics
    spec:
      automountServiceAccountToken: false
      # The Service's own variables would begin with CUBILETE_, as the settings do.
      enableServiceLinks: false
      # The shutdown delay, 20 seconds for requests to finish, and some to spare.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: cubilete
      containers:
        - name: cubilete
          image: cubilete:2.0.0
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            - configMapRef:
                name: cubilete
          env:
            - name: QUARKUS_DATASOURCE_JDBC_URL
              valueFrom:
                secretKeyRef: {name: cubilete-database, key: url}
            - name: QUARKUS_DATASOURCE_USERNAME
              valueFrom:
                secretKeyRef: {name: cubilete-database, key: username}
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: cubilete-database, key: password}
            - name: CUBILETE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: cubilete-access, key: admin-token, optional: true}
            - name: CUBILETE_API_KEYS
              valueFrom:
                secretKeyRef: {name: cubilete-access, key: api-keys, optional: true}
          startupProbe:
            httpGet: {path: /q/health/started, port: http}
            periodSeconds: 1
            timeoutSeconds: 2
            failureThreshold: 120
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 2
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            # No limit on CPU: throttling would show in every move's latency.
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            # Static files, and CUBILETE_SCRATCH_SIZE with room for tables on their way out.
            sizeLimit: 1Gi
