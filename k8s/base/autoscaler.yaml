apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cubilete
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: cubilete
  minReplicas: 2
  # A replica takes up to 21 connections, and a rollout adds a replica or two: 8 fit in a max_connections of 200.
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
  behavior:
    scaleUp:
      # A new JVM is busy compiling for its first minute.
      stabilizationWindowSeconds: 90
