package cubilete.game.upkeep;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.game.store.EventRepository;
import cubilete.platform.retry.IdempotencyKey;
import cubilete.platform.retry.KeptAnswers;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RetentionJobTest {

    @Inject
    RetentionJob job;

    @Inject
    EventRepository events;

    @Inject
    KeptAnswers answers;

    private Api api;

    @BeforeEach
    void connect() {
        api = Api.local();
    }

    private static UUID id(String game) {
        return UUID.fromString(idOf(game));
    }

    private void age(String game, Duration age) {
        var then = Timestamp.from(Instant.now().minus(age));
        Family.query("update games set created_at = ?, changed_at = ? where id = ?", then, then, id(game));
    }

    private void ageAnswers(String game, Duration age) {
        Family.query(
                "update replies set created_at = ? where subject_id = ?",
                Timestamp.from(Instant.now().minus(age)),
                id(game));
    }

    @Test
    void retentionDeletesOnlyIdleGamesAndAllOfThem() {
        var idle = api.create("generala", "{}");
        var revived = api.create("generala", "{}");
        Stream.of(idle, revived).forEach(game -> age(game, Duration.ofDays(91)));
        api.post(revived + "/roll");
        job.sweep(Instant.now().minus(Duration.ofDays(90)));
        api.get(idle).expect(404);
        assertThat(events.between(id(idle), 0, 10)).isEmpty();
        api.get(revived).expect(200);
    }

    @Test
    void withoutRetentionOnlyExpiredKeysGo() {
        var keyed = api.with("Idempotency-Key", "k");
        var old = api.create("generala", "{}");
        var recent = api.create("generala", "{}");
        Stream.of(old, recent).forEach(game -> keyed.post(game + "/roll"));
        age(old, Duration.ofDays(9_000));
        ageAnswers(old, Duration.ofHours(25));
        ageAnswers(recent, Duration.ofHours(23));
        answers.sweep(Instant.now().minus(IdempotencyKey.LIFE));
        assertThat(keyed.post(old + "/roll").at("/version")).isEqualTo("5");
        assertThat(keyed.post(recent + "/roll").at("/version")).isEqualTo("4");
    }

    @Test
    void aPublicGameIdleForAnHourIsNotListed() {
        var game = api.create("oca", "{'players': ['Sara'], 'public': true}");
        assertThat(api.get("/oca").each("/games", "id")).contains(id(game).toString());
        age(game, Duration.ofMinutes(61));
        assertThat(api.get("/oca").each("/games", "id")).doesNotContain(id(game).toString());
    }
}
