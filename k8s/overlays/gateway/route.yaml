apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: cubilete
spec:
  # Your Gateway's listener for TLS. It must allow routes from this namespace.
  parentRefs:
    - {namespace: gateway, name: public, sectionName: https}
  hostnames: [cubilete.example.com]
  # Only what is listed is public, which leaves out /admin, /q/metrics and /q/health.
  rules:
    - matches:
        - path: {type: PathPrefix, value: /generala}
        - path: {type: PathPrefix, value: /oca}
        - path: {type: PathPrefix, value: /clubs}
        - path: {type: PathPrefix, value: /dice}
        - path: {type: PathPrefix, value: /qr-codes}
        - path: {type: PathPrefix, value: /clock}
      # A stream lasts as long as its game, and the service has deadlines of its own.
      # Remove this line if your Gateway does not support timeouts.
      timeouts: {request: 0s}
      backendRefs:
        - {name: cubilete, port: 80}
    - matches:
        - path: {type: Exact, value: /}
        - path: {type: Exact, value: /index.html}
        - path: {type: PathPrefix, value: /web}
        - path: {type: PathPrefix, value: /q/openapi}
        - path: {type: PathPrefix, value: /q/swagger-ui}
      backendRefs:
        - {name: cubilete, port: 80}
