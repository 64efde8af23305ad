apiVersion: v1
kind: Service
metadata:
  name: cubilete
spec:
  ports:
    - name: http
      port: 80
      targetPort: http
