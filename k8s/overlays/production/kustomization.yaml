# For a PostgreSQL of your own. Change the image and the settings here, and the class and the host in ingress.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: cubilete
resources:
  - namespace.yaml
  - ../../base
  - ingress.yaml
  - webhook-hosts.yaml
  - load-balancer.yaml
  # With Cilium's Gateway or Ingress, add cilium.yaml.
images:
  - name: cubilete
    newName: registry.example.com/cubilete
configMapGenerator:
  - name: cubilete
    behavior: merge
    literals:
      # The addresses that the gateway's traffic comes from. If they are wrong, all players share one rate limit.
      - CUBILETE_TRUSTED_PROXIES=10.0.0.0/8
      # With "keys", creating a club, or a game outside one, needs an API key.
      - CUBILETE_CREATION=anyone
      # What webhooks may call, such as https://bots.example.org/hooks/. Open the way in webhook-hosts.yaml too.
      - CUBILETE_WEBHOOK_URLS=
