package cubilete.bench;

import cubilete.citus.Nodes;
import cubilete.ops.Cluster;
import cubilete.platform.limits.OrdinaryPlayers;
import cubilete.testing.Programs;
import cubilete.testing.Replica;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;

/** The benchmark. docs/performance.md has the method. */
public final class Bench {

    /** The defaults would checkpoint in mid-round. */
    private static final String SETTINGS = "shared_buffers = 1GB\nmax_wal_size = 8GB\n";

    private static final Pattern OPTIONS = Pattern.compile("--soak(?: (\\d+))?|(--citus ?)?(?:--beside (\\S+))?");

    private Bench() {}

    public static void main(String[] args) throws Exception {
        var options = OPTIONS.matcher(String.join(" ", args));
        if (!options.matches()) {
            System.err.println("Usage: src/test/load/run [--citus] [--beside REVISION] | --soak [MINUTES]");
            System.exit(2);
        }
        List.of("wrk", "node", "npm", "python3").forEach(Programs::require);
        // What an interrupted or failed run has started ends with it.
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
        var revision = options.group(3);
        var other = revision == null ? null : build(revision);
        if (options.group(2) != null) {
            onCitus(other, revision);
        } else {
            try (var postgres = new Cluster(UUID.randomUUID().toString(), SETTINGS)) {
                if (options.group().startsWith("--soak")) {
                    Soak.run(postgres, options.group(1) == null ? 30 : Integer.parseInt(options.group(1)));
                } else if (other == null) {
                    theTable(postgres);
                } else {
                    try (var own = Service.on(postgres, Replica.JAR, Map.of());
                            var theirs = Service.on(postgres, other, Map.of())) {
                        Moves.besideAnother(own, theirs, revision, List.of(Moves.Play.values()));
                    }
                }
            }
        }
        System.exit(0);
    }

    private static void theTable(Cluster postgres) throws Exception {
        Table.begin();
        Features.solvers();
        try (var service = Service.on(postgres, Replica.JAR, Map.of())) {
            Table.row("Start, on a new database", service.secondsToStart, "s");
            Features.sizeOfAGame(service);
            var plays = List.of(Moves.Play.values());
            Moves.warmUp(service, plays);
            Moves.besidePgbench(service, "", plays.subList(0, plays.indexOf(Moves.Play.SOLO)));
            Peer.compare(service);
            Watchers.measure(service);
            Features.requests(service);
            service.psql("fill.sql", "games=1000000");
            Moves.besidePgbench(service, ", among a million games", List.of(Moves.Play.GENERALA));
            Table.row("A replica's peak memory in all the above", service.status("VmHWM") / 1024.0, "MB");
        }
        var p99 = OrdinaryPlayers.aloneAndBesideHeavyClients(Service.newDatabase(postgres), Service.IMAGE);
        Table.row(
                "Ordinary moves beside heavy clients, 99th percentile", p99.get(1), "ms", p99.get(0), "the time alone");
    }

    private static void onCitus(Path other, String revision) throws Exception {
        var plays = List.of(Moves.Play.GENERALA, Moves.Play.OCA, Moves.Play.KEYS);
        // Each build has its own nodes, since Citus spreads one database.
        try (var nodes = new Nodes(SETTINGS);
                var otherNodes = new Nodes(SETTINGS);
                var own = Service.onCitus(nodes, Replica.JAR)) {
            if (other == null) {
                Table.begin();
                Moves.warmUp(own, plays);
                Moves.besidePgbench(own, ", on Citus", plays);
            } else {
                try (var theirs = Service.onCitus(otherNodes, other)) {
                    Moves.besideAnother(own, theirs, revision, plays);
                }
            }
        }
    }

    /** Gives that revision's jar. */
    private static Path build(String revision) throws Exception {
        var commit = Programs.finish(new ProcessBuilder("git", "rev-parse", "--verify", revision + "^{commit}"));
        var folder = Files.createDirectories(Path.of("target/bench", commit.strip()));
        if (Files.notExists(folder.resolve(Replica.JAR))) {
            Programs.finish(new ProcessBuilder("git", "archive", "-o", folder + "/source.tar", commit.strip()));
            Programs.finish(new ProcessBuilder("tar", "xf", "source.tar").directory(folder.toFile()));
            Programs.finish(new ProcessBuilder("mvn", "-q", "-Dmaven.test.skip", "package").directory(folder.toFile()));
        }
        return folder.resolve(Replica.JAR);
    }
}
