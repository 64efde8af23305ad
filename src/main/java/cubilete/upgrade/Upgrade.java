package cubilete.upgrade;

import cubilete.club.Clubs;
import cubilete.club.seating.ClubTie;
import cubilete.engine.Game;
import cubilete.game.GameReport;
import cubilete.game.StoredGame;
import cubilete.game.owned.OwnedGames;
import cubilete.game.read.GameLogs;
import cubilete.game.report.Judge;
import cubilete.platform.db.DatabaseErrors;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.platform.retry.Overtaken;
import cubilete.tournament.DrawnRounds;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Map;
import java.util.UUID;

/** Does the tasks that a migration has left in {@code cubilete_upgrade}, before any job or request can meet what they mend. */
@Singleton
@ActivateRequestContext
class Upgrade {

    record Task(String name, UUID club, UUID id) {}

    record Filed(int seq, String body) {}

    @Inject
    Clubs clubs;

    @Inject
    DrawnRounds rounds;

    @Inject
    OwnedGames games;

    @Inject
    GameLogs logs;

    /** After the migrations. Replicas that start together share the tasks, and each waits until all are done. */
    void run(@Observes @Priority(1) StartupEvent event) {
        for (var task : NativeSql.list(Task.class, "select task, club_id, id from cubilete_upgrade", Map.of())) {
            try {
                Overtaken.retry(() -> take(task));
            } catch (Exception e) {
                // One game that cannot be read must not keep all others from being served.
                if (DatabaseErrors.report("A task of the upgrade", e)) {
                    throw e;
                }
            }
        }
    }

    /** False if another replica has done it. */
    @Transactional
    boolean take(Task task) {
        if (NativeSql.update(
                        "delete from cubilete_upgrade where task = :task and id = :id",
                        Map.of("task", task.name(), "id", task.id()))
                == 0) {
            return false;
        }
        if (task.name().equals("judge")) {
            games.lock(task.id()).ifPresent(game -> judge(game));
        } else {
            clubs.lockEvenIfDeleted(task.club())
                    .filter(club -> !club.deleted)
                    .ifPresent(club -> rounds.open(club, task.id(), Budget.UNLIMITED));
        }
        return true;
    }

    /** Release 1.1.0 judged a game only as its report was counted. */
    private <G extends Game<G>> void judge(StoredGame<G> game) {
        for (var filed : NativeSql.list(
                Filed.class, "select seq, body from game_outbox where game_id = :game", Map.of("game", game.id()))) {
            var report = Json.read(filed.body(), GameReport.class);
            if (report.bringsResult()) {
                var judge = new Judge<>(game, Budget.UNLIMITED);
                var judged = logs.read(
                        game, filed.seq(), Budget.UNLIMITED, history -> judge.judge(report, ClubTie.of(game), history));
                NativeSql.update(
                        "update game_outbox set body = :body where game_id = :game and seq = :seq",
                        Map.of("body", Json.write(judged), "game", game.id(), "seq", filed.seq()));
            }
        }
    }
}
