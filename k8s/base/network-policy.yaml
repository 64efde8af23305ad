apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: cubilete
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: cubilete
  policyTypes: [Ingress, Egress]
  ingress:
    # Give this label to the namespaces of the gateway or the ingress controller, and of Prometheus.
    - from:
        - namespaceSelector:
            matchLabels:
              cubilete-client: "true"
      ports:
        - port: 8080
  egress:
    # DNS, PostgreSQL, a pooler (PgBouncer's port and Supabase's) and a collector of traces, wherever they are.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
        - port: 5432
        - port: 6432
        - port: 6543
        - port: 4317
        - port: 4318
