# The production overlay behind a Gateway, which is the recommended way. Change the Gateway and the host in route.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cubilete
resources:
  - ../production
  - route.yaml
patches:
  - patch: |
      $patch: delete
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: cubilete
