# What to add to the configuration of a Prometheus in the cluster. The rules and the dashboard need the job's name.
rule_files:
  - rules.yaml
scrape_configs:
  - job_name: cubilete
    metrics_path: /q/metrics
    scrape_interval: 15s
    # Pods, not the Service: each counts for itself, and one that is not ready has the most to tell.
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [cubilete]
        selectors:
          - {role: pod, label: app.kubernetes.io/name=cubilete}
    relabel_configs:
      - {source_labels: [__meta_kubernetes_pod_name], target_label: instance}
