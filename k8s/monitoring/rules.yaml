# Alerts for Prometheus. Every replica reads the same gauges from the database, so rules take their max, not their sum.
# For the Prometheus Operator, this file is the spec of a PrometheusRule.
groups:
  - name: cubilete
    rules:
      - alert: CubileteDown
        expr: absent(up{job="cubilete"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica answers.
          action: >-
            Read the last line of a pod's log, which says why it cannot start. If the pods run, check that the network
            policy admits Prometheus.

      - alert: CubileteReplicaDown
        expr: up{job="cubilete"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Replica {{ $labels.instance }} does not answer.
          action: Look in `kubectl describe pod` for OOMKilled or a failed probe, and at `kubectl logs --previous`.

      - alert: CubileteDatabaseAway
        # The gauge is NaN then, the one value that differs from itself.
        expr: count(cubilete_clubs{job="cubilete"} != cubilete_clubs{job="cubilete"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: >-
            {{ $value }} of the replicas cannot read the database.
          action: >-
            Check PostgreSQL and its pooler, and promote the standby if the primary is lost. The replicas reconnect by
            themselves.

      - alert: CubileteDatabaseRefusesWrites
        expr: min(cubilete_database_writable{job="cubilete"}) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The database takes no writes.
          action: >-
            /q/health/ready says why. If it is full, add room. If it is read-only, point the URL at the primary. If it
            is unreachable, see CubileteDatabaseAway.

      - alert: CubileteErrors
        expr: |
          sum(rate(http_server_requests_seconds_count{job="cubilete", status=~"5.."}[5m]))
            / sum(rate(http_server_requests_seconds_count{job="cubilete"}[5m])) > 0.02
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Over 2% of requests get a 5xx.
          action: >-
            Each 500 has a stack trace in the log. For 503, see on the dashboard whether a limit or the database
            refuses.

      - alert: CubileteSlowMoves
        expr: |
          histogram_quantile(0.99,
            sum by (le) (rate(http_server_requests_seconds_bucket{job="cubilete", uri=~".*/(roll|score|move)"}[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 1% of moves take more than 250 ms.
          action: >-
            If requests wait for a connection, look at the database's disk and locks. If the replicas' CPU is busy,
            add replicas.

      - alert: CubileteFull
        expr: |
          sum by (limit) (rate(cubilete_refusals_total{job="cubilete", limit=~"overloaded|replica-streams|compute"}[5m])) > 0.1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Full replicas turn requests away, by the limit {{ $labels.limit }}.
          action: >-
            Add replicas: raise the autoscaler's minimum, since it sees only CPU and streams take little.

      - alert: CubileteKeyAtItsLimit
        expr: |
          sum by (api_key) (rate(cubilete_refusals_total{job="cubilete", api_key!="none", limit=~"rate|data|bulk|listings"}[5m])) > 0.1
        for: 15m
        labels: {severity: info}
        annotations:
          summary: The API key {{ $labels.api_key }} keeps meeting its limit.
          action: >-
            Ask its owner whether the load is meant. Then raise its rate in CUBILETE_API_KEYS, or take the key away.

      - alert: CubileteClocksLate
        expr: max(cubilete_clock_lag_seconds{job="cubilete"}) > 10
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A turn is over 10 seconds past its deadline.
          action: >-
            Look in the log for a game whose timeout fails, and delete it. If there is none, the replicas or the
            database are too busy.

      - alert: CubileteOutboxLate
        expr: max(cubilete_outbox_lag_seconds{job="cubilete"}) > 30
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Clubs hear of their games over 30 seconds late, so standings and tournaments wait.
          action: >-
            Look in the log for a notice that fails. If there is none, look for a long transaction in the database.

      - alert: CubileteWebhooksLate
        expr: max(cubilete_webhook_lag_seconds{job="cubilete"}) > 60
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A webhook that works is over a minute behind.
          action: >-
            A webhook gets one event at a time, so have its receiver answer sooner. If all are behind, add replicas.

      - alert: CubileteWebhooksFailing
        expr: max(cubilete_webhooks_failing{job="cubilete"}) > 0
        for: 1h
        labels: {severity: info}
        annotations:
          summary: >-
            {{ $value }} of the webhooks cannot be delivered.
          action: >-
            Check that the network policy lets the pods reach the host. The club's organiser sees the last error, and
            it is tried for three days.

      - alert: CubileteDatabaseGrowing
        expr: |
          max(cubilete_database_size_bytes{job="cubilete"})
            - max(cubilete_database_size_bytes{job="cubilete"} offset 1h) > 1e9
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: The database has grown by over 1 GB in an hour.
          action: >-
            Check the room on its disk, and look in /admin/games for abuse. CUBILETE_CREATION=keys stops strangers,
            and CUBILETE_RETENTION bounds the rest.
