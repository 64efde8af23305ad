# Lets in Cilium's own Gateway or Ingress, whose traffic no NetworkPolicy can name.
apiVersion: cilium.io/v2
kind: CiliumNetworkPolicy
metadata:
  name: cubilete-gateway
spec:
  endpointSelector:
    matchLabels:
      app.kubernetes.io/name: cubilete
  ingress:
    - fromEntities: [ingress]
      toPorts:
        - ports:
            - {port: "8080", protocol: TCP}
