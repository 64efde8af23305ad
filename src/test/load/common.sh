#!/usr/bin/env bash
# What the benchmarks share. Each sources this from its own folder. Those that compare define "measure SECONDS RUN",
# which prints moves a second and the 99th percentile in milliseconds. Whatever is started here ends with the script.
: "${PORT:=18080}" "${PGPORT:=15432}"
export PGPORT PGHOST=127.0.0.1 PGUSER=postgres
PATH=$(pg_config --bindir):$PATH
url=http://127.0.0.1:$PORT
work=$(mktemp -d)
export CLUB_FILE=$work/club
services=()
clients=32
games=(generala oca "generala keys")
declare -A names=([pgbench]=pgbench [generala]=Generala [oca]=Oca ["generala keys"]="Generala with keys")

fail() {
  echo "$1" >&2
  exit 1
}

# PostgreSQL will not run as root.
owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$work"
  owner=(runuser -u postgres --)
fi
as_owner() { (cd "$work" && "${owner[@]}" "$@" >/dev/null); }

finish() {
  for service in "${services[@]}"; do
    { kill "$service" && wait "$service"; } || true
  done
  for running in "$work"/*/postmaster.pid; do
    [ ! -e "$running" ] || as_owner pg_ctl stop -m immediate -D "${running%/*}" || true
  done
  rm -rf "$work"
}
trap finish EXIT

# start_postgres PORT [OPTION...]
start_postgres() {
  local data=$work/postgres-$1
  as_owner initdb -A trust -U postgres -D "$data"
  as_owner pg_ctl start -w -D "$data" -l "$data.log" \
    -o "-p $1 -k '' -c listen_addresses=$PGHOST -c fsync=on -c shared_buffers=1GB -c max_wal_size=8GB ${*:2}" ||
    fail "$(<"$data.log")"
}

# launch PORT PATH COMMAND...: runs a server, and returns once that path answers.
launch() {
  local log=$work/$1.log
  if (: <>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; then fail "Port $1 is taken."; fi
  "${@:3}" >"$log" 2>&1 &
  services+=($!)
  for _ in $(seq 120); do
    curl -sf -m 5 -o /dev/null "http://127.0.0.1:$1$2" && return
    kill -0 $! 2>/dev/null || break
    sleep 1
  done
  fail "Nothing is ready on port $1: $(<"$log")"
}

# serve PORT DATABASE [JAR]: with the image's options, as in a container of 512 MB.
serve() {
  QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://$PGHOST:$PGPORT/$2 QUARKUS_DATASOURCE_USERNAME=postgres \
    QUARKUS_HTTP_PORT=$1 CUBILETE_RATE_LIMIT=0 MALLOC_ARENA_MAX=2 launch "$1" /q/health/ready \
    java -XX:MaxRAM=512m -XX:InitialRAMPercentage=50 -XX:MaxRAMPercentage=50 -XX:+UseSerialGC \
    -jar "${3:-../../../target/quarkus-app/quarkus-run.jar}"
}

# megabytes FIELD: of the first server's memory.
megabytes() { awk -v name="$1" '$1 == name { print int($2 / 1024) }' "/proc/${services[0]}/status"; }

# play SECONDS ARGUMENT...: play.lua has the arguments.
play() { wrk -t2 -c"$clients" -d"$1" --timeout 10 -s play.lua "$url" -- "${@:2}" | tail -n 1; }

# Prints the club's id and its organiser's token.
found_club() {
  curl -sf "$url/clubs" -d '{"name": "Load", "organiser": "Sara", "rules": {"oca": {"preset": "classic"}}}' |
    jq -r '"\(.id) \(.member.token)"'
}

# The club that play.lua plays in.
enrol() {
  local club
  found_club >"$CLUB_FILE"
  read -r club _ <"$CLUB_FILE"
  for number in $(seq 300); do
    curl -sf "$url/clubs/$club/members" -d "{\"name\": \"M$number\"}"
  done | jq -r '"\(.name) \(.token)"' >>"$CLUB_FILE"
}

# A game for each client, in which a piece bounces before 63 for ever, aged by that many scripts of 6,000 events.
endless() {
  for _ in $(seq "$clients"); do
    game=/oca/$(curl -sf "$url/oca" -d '{"players": ["A"], "rules": {"preset": "basic"}}' | cut -d'"' -f4)
    for moves in 15 $(seq "$1" | sed 's/.*/2000/'); do
      seq "$moves" | sed 's/.*/move A 2 2/' | curl -sf -o /dev/null --data-binary @- "$url$game/commands"
    done
    echo "$game"
  done
}

# baseline SECONDS SCRIPT [LEAD_IN]: it first runs uncounted for that many seconds.
baseline() {
  local lead_in=${3:-0} began=${EPOCHREALTIME/,/.}
  pgbench -n -M prepared -c32 -j2 -T$(($1 + lead_in)) -f "$2" --log --log-prefix="$work/latency" >/dev/null || return
  awk -v began="$began" -v lead_in="$lead_in" '$5 + $6 / 1e6 >= began + lead_in { print $3 }' "$work"/latency.* | sort -n |
    awk -v seconds="$1" '{ micros[NR] = $1 } END { printf "%d %.1f\n", NR / seconds, micros[int(NR * 0.99)] / 1000 }'
  rm "$work"/latency.*
}

# Few clients at first: the JIT needs a core.
warm_up() {
  local clients seconds=$((WARM_UP / 3 / ${#games[@]}))
  ((seconds > 0)) || return 0
  for clients in 2 4 32; do
    for game in "${games[@]}"; do measure "$seconds" "$game" >/dev/null; done
  done
}

# compare TITLE RUN...: the runs take turns. Each is given as a share of the first, or of each of the first $yardsticks;
# but a game in a club as a share of the same game outside.
compare() {
  psql -qc 'vacuum analyze' -c checkpoint
  for _ in $(seq "$ROUNDS"); do
    for run in "${@:2}"; do echo "${names[$run]},$(measure "$SECONDS_EACH" "$run" | tr ' ' ,)"; done
  done | awk -F, -v title="$1" -v runs=$(($# - 1)) -v rounds="$ROUNDS" -v yardsticks="${yardsticks:-1}" '
    function share(run, base) { return sprintf("%.2f of %s", rate[run] / rate[base], base) }
    !/^[^,]+,[1-9][0-9]*(,[0-9.]+)+$/ { print "A run failed: " $0; failed = 1; exit }
    { name[NR] = $1; rate[$1] += $2 / rounds; p99[$1] += $3 / rounds; each[$1] = each[$1] " " $2; if ($4 > lag[$1]) lag[$1] = $4 }
    END {
      if (failed || NR != runs * rounds) exit 1
      print title
      for (i = 1; i <= runs; i++) {
        run = base = name[i]
        if (!sub(/ in one club/, "", base)) base = name[1]
        shares = share(run, base)
        for (j = 2; j <= yardsticks; j++) shares = shares ", " share(run, name[j])
        printf "  %-20s %6d a second (%-17s p99 %5.1f ms (%.1f times)   rounds:%s%s\n", run, rate[run],
          shares ")", p99[run], p99[run] / p99[base], each[run], lag[run] ? "   greatest lag " lag[run] " s" : ""
      }
    }'
}
