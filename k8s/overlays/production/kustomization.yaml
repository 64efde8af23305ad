# For a PostgreSQL of your own. Change the image and the proxies here, and the host in ingress.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cubilete
resources:
  - namespace.yaml
  - ../../base
  - ingress.yaml
images:
  - name: cubilete
    newName: registry.example.com/cubilete
configMapGenerator:
  - name: cubilete
    behavior: merge
    literals:
      # The addresses of the ingress controller's pods. If they are wrong, all players share one rate limit.
      - CUBILETE_TRUSTED_PROXIES=10.0.0.0/8
