# For trying it out: one PostgreSQL with no standby and no backup. Its Secret needs only the key password.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cubilete-trial
resources:
  - namespace.yaml
  - ../../base
  - postgres.yaml
patches:
  - path: use-postgres.yaml
