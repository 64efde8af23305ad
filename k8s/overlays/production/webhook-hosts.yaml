# Lets the pods call the hosts of CUBILETE_WEBHOOK_URLS. A policy knows addresses, not names: put theirs in the place of
# this range, which is reserved for examples. For a host in the cluster, use a namespaceSelector.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cubilete-webhooks
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: cubilete
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock: {cidr: 192.0.2.0/24}
      ports:
        - port: 443
