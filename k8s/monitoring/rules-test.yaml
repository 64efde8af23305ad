# promtool test rules k8s/monitoring/rules-test.yaml
# Each alert is quiet at one time and fires at a later one. A series has a value a minute.
rule_files: [rules.yaml]
tests:
  - name: one replica is enough, and none is not
    interval: 1m
    input_series:
      - series: up{job="cubilete", instance="a"}
        values: 1x9 0x20
      - series: up{job="cubilete", instance="b"}
        values: 0x30
    alert_rule_test:
      - {alertname: CubileteDown, eval_time: 9m}
      - alertname: CubileteDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No replica answers.
              action: >-
                Read the last line of a pod's log, which says why it cannot start. If the pods run, check that the
                network policy admits Prometheus.

  - name: a restart passes, and a replica that stays away does not
    interval: 1m
    input_series:
      - series: up{job="cubilete", instance="a"}
        values: 1 0 0 0 1x5 0x20
      - series: up{job="cubilete", instance="b"}
        values: 1x30
    alert_rule_test:
      - {alertname: CubileteReplicaDown, eval_time: 3m}
      - alertname: CubileteReplicaDown
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, job: cubilete}
            exp_annotations:
              summary: Replica a does not answer.
              action: >-
                Look in `kubectl describe pod` for OOMKilled or a failed probe, and at `kubectl logs --previous`.

  - name: gauges that are not a number
    interval: 1m
    input_series:
      - series: cubilete_clubs{job="cubilete", instance="a"}
        values: 3 3 3 NaN NaN NaN
      - series: cubilete_clubs{job="cubilete", instance="b"}
        values: 3x5
    alert_rule_test:
      - {alertname: CubileteDatabaseAway, eval_time: 2m}
      - alertname: CubileteDatabaseAway
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: 1 of the replicas cannot read the database.
              action: >-
                Check PostgreSQL and its pooler, and promote the standby if the primary is lost. The replicas
                reconnect by themselves.

  - name: one replica that cannot write
    interval: 1m
    input_series:
      - series: cubilete_database_writable{job="cubilete", instance="a"}
        values: 1x2 0x5
      - series: cubilete_database_writable{job="cubilete", instance="b"}
        values: 1x8
    alert_rule_test:
      - {alertname: CubileteDatabaseRefusesWrites, eval_time: 2m}
      - alertname: CubileteDatabaseRefusesWrites
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: The database takes no writes.
              action: >-
                /q/health/ready says why. If it is full, add room. If it is read-only, point the URL at the primary.
                If it is unreachable, see CubileteDatabaseAway.

  - name: one failure in a hundred passes, and one in ten does not
    interval: 1m
    input_series:
      - series: http_server_requests_seconds_count{job="cubilete", instance="a", status="200"}
        values: 0+900x40
      - series: http_server_requests_seconds_count{job="cubilete", instance="a", status="404"}
        values: 0+500x40
      - series: http_server_requests_seconds_count{job="cubilete", instance="a", status="503"}
        values: 0+14x19 420+150x20
    alert_rule_test:
      - {alertname: CubileteErrors, eval_time: 19m}
      - alertname: CubileteErrors
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Over 2% of requests get a 5xx.
              action: >-
                Each 500 has a stack trace in the log. For 503, see on the dashboard whether a limit or the database
                refuses.

  - name: slow streams pass, and slow moves do not
    interval: 1m
    input_series:
      - series: http_server_requests_seconds_bucket{job="cubilete", instance="a", uri="/oca/{id}/move", le="0.25"}
        values: 0+100x19 1990+90x20
      - series: http_server_requests_seconds_bucket{job="cubilete", instance="a", uri="/oca/{id}/move", le="1.0"}
        values: 0+100x40
      - series: http_server_requests_seconds_bucket{job="cubilete", instance="a", uri="/oca/{id}/move", le="+Inf"}
        values: 0+100x40
      - series: http_server_requests_seconds_bucket{job="cubilete", instance="a", uri="/oca/{id}/stream", le="0.25"}
        values: 0x40
      - series: http_server_requests_seconds_bucket{job="cubilete", instance="a", uri="/oca/{id}/stream", le="1.0"}
        values: 0x40
      - series: http_server_requests_seconds_bucket{job="cubilete", instance="a", uri="/oca/{id}/stream", le="+Inf"}
        values: 0+100x40
    alert_rule_test:
      - {alertname: CubileteSlowMoves, eval_time: 19m}
      - alertname: CubileteSlowMoves
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Over 1% of moves take more than 250 ms.
              action: >-
                If requests wait for a connection, look at the database's disk and locks. If the replicas' CPU is
                busy, add replicas.

  - name: a client's own limit passes, and a replica's does not
    interval: 1m
    input_series:
      - series: cubilete_refusals_total{job="cubilete", instance="a", limit="rate"}
        values: 0+600x40
      - series: cubilete_refusals_total{job="cubilete", instance="a", limit="replica-streams"}
        values: 0x19 60+60x20
    alert_rule_test:
      - {alertname: CubileteFull, eval_time: 19m}
      - alertname: CubileteFull
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, limit: replica-streams}
            exp_annotations:
              summary: Full replicas turn requests away, by the limit replica-streams.
              action: >-
                Add replicas: raise the autoscaler's minimum, since it sees only CPU and streams take little.

  - name: callers without a key pass, and one with a key does not
    interval: 1m
    input_series:
      - series: cubilete_refusals_total{job="cubilete", instance="a", limit="rate", api_key="none"}
        values: 0+600x40
      - series: cubilete_refusals_total{job="cubilete", instance="a", limit="rate", api_key="bot"}
        values: 0x19 60+60x20
    alert_rule_test:
      - {alertname: CubileteKeyAtItsLimit, eval_time: 19m}
      - alertname: CubileteKeyAtItsLimit
        eval_time: 38m
        exp_alerts:
          - exp_labels: {severity: info, api_key: bot}
            exp_annotations:
              summary: The API key bot keeps meeting its limit.
              action: >-
                Ask its owner whether the load is meant. Then raise its rate in CUBILETE_API_KEYS, or take the key
                away.

  - name: replicas' lags do not add up
    interval: 1m
    input_series:
      - series: cubilete_clock_lag_seconds{job="cubilete", instance="a"}
        values: 6x9 60x10
      - series: cubilete_clock_lag_seconds{job="cubilete", instance="b"}
        values: 6x9 60x10
    alert_rule_test:
      - {alertname: CubileteClocksLate, eval_time: 9m}
      - alertname: CubileteClocksLate
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: A turn is over 10 seconds past its deadline.
              action: >-
                Look in the log for a game whose timeout fails, and delete it. If there is none, the replicas or the
                database are too busy.

  - name: a replica without a figure hides no other's
    interval: 1m
    input_series:
      - series: cubilete_outbox_lag_seconds{job="cubilete", instance="a"}
        values: 1x9 90x10
      - series: cubilete_outbox_lag_seconds{job="cubilete", instance="b"}
        values: NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN NaN
    alert_rule_test:
      - {alertname: CubileteOutboxLate, eval_time: 9m}
      - alertname: CubileteOutboxLate
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Clubs hear of their games over 30 seconds late, so standings and tournaments wait.
              action: >-
                Look in the log for a notice that fails. If there is none, look for a long transaction in the
                database.

  - name: a short backlog passes, and a lasting one does not
    interval: 1m
    input_series:
      - series: cubilete_webhook_lag_seconds{job="cubilete", instance="a"}
        values: 300x5 0x3 300x15
    alert_rule_test:
      - {alertname: CubileteWebhooksLate, eval_time: 5m}
      - alertname: CubileteWebhooksLate
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: A webhook that works is over a minute behind.
              action: >-
                A webhook gets one event at a time, so have its receiver answer sooner. If all are behind, add
                replicas.

  - name: an hour of failures
    interval: 1m
    input_series:
      - series: cubilete_webhooks_failing{job="cubilete", instance="a"}
        values: 1x70
      - series: cubilete_webhooks_failing{job="cubilete", instance="b"}
        values: 1x70
    alert_rule_test:
      - {alertname: CubileteWebhooksFailing, eval_time: 50m}
      - alertname: CubileteWebhooksFailing
        eval_time: 65m
        exp_alerts:
          - exp_labels: {severity: info}
            exp_annotations:
              summary: 1 of the webhooks cannot be delivered.
              action: >-
                Check that the network policy lets the pods reach the host. The club's organiser sees the last error,
                and it is tried for three days.

  - name: a large database passes, and quick growth does not
    interval: 1m
    input_series:
      - series: cubilete_database_size_bytes{job="cubilete", instance="a"}
        values: 50e9+1e6x89 51e9+1e8x40
    alert_rule_test:
      - {alertname: CubileteDatabaseGrowing, eval_time: 89m}
      - alertname: CubileteDatabaseGrowing
        eval_time: 115m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The database has grown by over 1 GB in an hour.
              action: >-
                Check the room on its disk, and look in /admin/games for abuse. CUBILETE_CREATION=keys stops
                strangers, and CUBILETE_RETENTION bounds the rest.
