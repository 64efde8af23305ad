# Lets in a gateway whose traffic comes from no pod: a cloud's load balancer, or a proxy on the nodes' own network.
# Put its addresses, and those of its health checks, in the place of this range, which is reserved for examples.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cubilete-load-balancer
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: cubilete
  policyTypes: [Ingress]
  ingress:
    - from:
        - ipBlock: {cidr: 198.51.100.0/24}
      ports:
        - port: 8080
