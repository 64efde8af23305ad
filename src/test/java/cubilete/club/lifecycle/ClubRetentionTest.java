package cubilete.club.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.platform.job.JobRunner;
import cubilete.testing.Jobs;
import cubilete.testing.Receiver;
import cubilete.testing.Watch;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ClubRetentionTest {

    @Inject
    ClubRetention retention;

    @Inject
    JobRunner jobs;

    private Family club;

    /** Its first four events are two years old, and so is the club. */
    @BeforeEach
    void found() {
        club = Family.of("Juan", "Ana", "Eva", "Luis", "Sol");
        Family.query("update clubs set created_at = now() - interval '2 years' where id = ?::uuid", club.id);
        age(4);
    }

    private void age(int events) {
        Family.query(
                "update club_events set body = regexp_replace(body, '\"at\":\"[^\"]+\"', '\"at\":\"2001-01-01T00:00:00Z\"') where club_id = ?::uuid and seq <= ?",
                club.id,
                events);
    }

    private void sweep() {
        assertThat(jobs.call("A test", () -> retention.sweep(Instant.now().minus(Duration.ofDays(365)))))
                .isPresent();
    }

    private List<String> seqs(String query) {
        return club.api.get(club.path + "/events" + query).expect(200).each("/events", "seq");
    }

    @Test
    void anActiveClubLosesOnlyItsOldEventsAndPagesAndStreamsBeginAfterThem() {
        sweep();
        assertThat(seqs("")).containsExactly("5", "6");
        assertThat(seqs("?after=1&limit=1")).containsExactly("5");
        assertThat(club.api.get(club.path + "/events?limit=1").at("/more")).isEqualTo("true");
        for (var from : List.of("", "?after=2", "?after=4")) {
            try (var watch = new Watch(RestAssured.baseURI + ":" + RestAssured.port + club.path + "/stream" + from)) {
                assertThat(watch.awaitEvents(2).ids()).containsExactly(5, 6);
            }
        }
        assertThat(club.api.get(club.path + "/members").each("/members", "name"))
                .hasSize(6);
    }

    @Test
    void theLastEventStays() {
        age(6);
        sweep();
        assertThat(seqs("")).containsExactly("6");
    }

    @Test
    void whatAWebhookHasYetToDeliverStays() {
        club.as("Sara")
                .post(club.path + "/webhooks", "{'url': '" + Receiver.SHARED.url() + "slow'}")
                .expect(201);
        Family.query(
                "update club_webhooks set delivered_seq = 2, due_at = now() + interval '1 hour' where club_id = ?::uuid",
                club.id);
        sweep();
        assertThat(seqs("")).containsExactly("3", "4", "5", "6");
    }

    @Test
    void aLogGoesOnPastTheGreatestInt() {
        long last = Integer.MAX_VALUE;
        Family.query("update clubs set last_seq = ? where id = ?::uuid", last, club.id);
        Family.query("update club_events set seq = seq - 6 + ? where club_id = ?::uuid", last, club.id);
        var url = Receiver.SHARED.url() + club.id;
        club.as("Sara").post(club.path + "/webhooks", "{'url': '" + url + "'}").expect(201);
        Stream.of("Leo", "Mar").forEach(club::add);
        assertThat(seqs("?after=" + last)).containsExactly("2147483648", "2147483649");
        assertThat(club.api.get(club.path + "/members").each("/members", "name"))
                .endsWith("Sol", "Leo", "Mar");
        try (var watch = new Watch(
                RestAssured.baseURI + ":" + RestAssured.port + club.path + "/stream", "Last-Event-ID", "2147483648")) {
            assertThat(watch.awaitEvents(1).lines()).contains("id: 2147483649");
        }
        Jobs.waitUntil(() -> club.as("Sara")
                .get(club.path + "/webhooks")
                .at("/webhooks/0/deliveredSeq")
                .equals("2147483649"));
        assertThat(Receiver.SHARED.posts(url)).hasSize(2);
    }
}
