apiVersion: apps/v1
kind: Deployment
metadata:
  name: cubilete
spec:
  template:
    spec:
      # The service exits if it finds no database, and would then sit out Kubernetes' back-off.
      initContainers:
        - name: await-postgres
          image: postgres:17
          command: [sh, -c, until pg_isready -h postgres -U cubilete; do sleep 1; done]
          resources:
            requests: {cpu: 10m, memory: 64Mi}
            limits: {memory: 64Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      containers:
        - name: cubilete
          env:
            - name: QUARKUS_DATASOURCE_JDBC_URL
              value: jdbc:postgresql://postgres:5432/cubilete
              valueFrom: null
            - name: QUARKUS_DATASOURCE_USERNAME
              value: cubilete
              valueFrom: null
