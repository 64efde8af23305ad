apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cubilete
  annotations:
    # For ingress-nginx. Another controller needs the same: no buffering, and an idle timeout of 30 seconds or more.
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "120"
spec:
  # One of those that `kubectl get ingressclasses` lists.
  ingressClassName: nginx
  tls:
    - hosts: [cubilete.example.com]
      secretName: cubilete-tls
  rules:
    - host: cubilete.example.com
      http:
        # Only what is listed is public, which leaves out /admin, /q/metrics and /q/health.
        paths:
          - path: /
            pathType: Exact
            backend: &cubilete
              service: {name: cubilete, port: {name: http}}
          - {path: /generala, pathType: Prefix, backend: *cubilete}
          - {path: /oca, pathType: Prefix, backend: *cubilete}
          - {path: /clubs, pathType: Prefix, backend: *cubilete}
          - {path: /dice, pathType: Prefix, backend: *cubilete}
          - {path: /qr-codes, pathType: Prefix, backend: *cubilete}
          - {path: /clock, pathType: Prefix, backend: *cubilete}
          # ingress-nginx refuses a dot in a path of another type.
          - {path: /index.html, pathType: ImplementationSpecific, backend: *cubilete}
          - {path: /web, pathType: Prefix, backend: *cubilete}
          - {path: /q/openapi, pathType: Prefix, backend: *cubilete}
          - {path: /q/swagger-ui, pathType: Prefix, backend: *cubilete}
