package cubilete.club.service;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Club;
import cubilete.club.store.ClubRows;
import cubilete.club.store.SecretRows;
import cubilete.club.view.ClubPresenter;
import cubilete.game.RenderedResponse;
import cubilete.platform.json.Json;
import cubilete.platform.outbox.Dispatcher;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Founds, changes and deletes clubs. */
@Singleton
public class ClubService {
    /** {@code rules} are by kind of game, as they were given. */
    public record Founding(String name, String organiser, Club.Joining joining, JsonNode rules) {}

    /** A null stays as it is. */
    public record Edit(@Nullable String name, Club.@Nullable Joining joining) {}

    private final ClubCommitter committer;
    private final ClubPresenter presenter;
    private final ClubRemover remover;
    private final Dispatcher outbox;
    private final Clock clock;

    ClubService(ClubCommitter committer, ClubPresenter presenter, ClubRemover remover, Dispatcher outbox, Clock clock) {
        this.committer = committer;
        this.presenter = presenter;
        this.remover = remover;
        this.outbox = outbox;
        this.clock = clock;
    }

    public RenderedResponse found(Founding founding, ClubRequest request) {
        request.budget().requireCreator();
        var club = new Club(
                UUID.randomUUID(),
                founding.name(),
                founding.joining(),
                founding.rules(),
                0,
                0,
                clock.instant().truncatedTo(ChronoUnit.MILLIS));
        request.budget().payForData(Json.write(club.rules()).length());
        return committer.found(club, request, change -> {
            var founder = Enrolment.add(change, founding.organiser(), true);
            var token = SecretRows.addToken(change.sql, founder);
            var founded = new Club(club.id(), club.name(), club.joining(), club.rules(), 1, 1, club.createdAt());
            return presenter.founded(founded, founder, token, request.presentation());
        });
    }

    public RenderedResponse edit(UUID id, Edit edit, ClubRequest request) {
        return committer.answerMember(id, request, (change, policy) -> {
            policy.requireOrganiser();
            ClubRows.change(
                    change.sql,
                    id,
                    requireNonNullElse(edit.name(), change.club.name()),
                    requireNonNullElse(edit.joining(), change.club.joining()));
            return presenter.club(ClubRows.find(change.sql, id).orElseThrow(), request.presentation());
        });
    }

    public void delete(UUID id, ClubRequest request) {
        committer.change(id, request, (change, policy) -> {
            policy.requireOrganiser();
            ClubRows.markDeleted(change.sql, id);
            change.features.forEach(feature -> feature.closed(change));
            return true;
        });
        // The club may not have heard of its newest games.
        outbox.hurry();
        remover.begin(id);
    }
}
