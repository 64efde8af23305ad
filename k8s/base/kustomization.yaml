# Needs a Secret named cubilete-database with the keys url, username and password, and takes admin-token and api-keys
# from one named cubilete-access, if there is one. docs/deploying.md shows how.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
labels:
  - pairs:
      app.kubernetes.io/name: cubilete
    includeSelectors: true
resources:
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
  - autoscaler.yaml
  - network-policy.yaml
configMapGenerator:
  - name: cubilete
    literals:
      - CUBILETE_CORS_ORIGINS=*
      - QUARKUS_LOG_CONSOLE_JSON_ENABLED=true
      # A pod that is told to stop goes on serving until the proxies have heard.
      - QUARKUS_SHUTDOWN_DELAY=5s
