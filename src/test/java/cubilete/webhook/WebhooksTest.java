package cubilete.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Receiver;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class WebhooksTest {

    private Family club;

    @BeforeEach
    void found() {
        club = Family.of();
    }

    @AfterEach
    void close() {
        club.as("Sara").delete(club.path);
    }

    private void change(Hook hook, String columns) {
        Family.query("update club_webhooks set " + columns + " where id = ?::uuid returning 1", hook.id());
    }

    @Test
    void eachLaterEventComesOnceInOrderAndSigned() throws Exception {
        var hook = Hook.add(club);
        var finishes = Hook.add(club, Receiver.SHARED, ", 'types': ['gameFinished']");
        club.add("Ñandú 🎲");
        club.written("Sara", 6, "Ñandú 🎲", 12);
        var log = club.settle().api.events(club.path);

        assertThat(hook.awaitLevel().has("secret")).isFalse();
        finishes.awaitLevel();

        assertThat(hook.posts()).extracting(post -> post.json().get("data")).isEqualTo(log.subList(1, log.size()));
        assertThat(hook.posts()).extracting(Receiver.Post::id).doesNotHaveDuplicates();
        assertThat(finishes.posts())
                .extracting(post -> post.json().get("type").asText())
                .containsExactly("gameFinished");
        for (var post : hook.posts()) {
            new com.standardwebhooks.Webhook(hook.secret()).verify(post.body(), post.headers());
            assertThatThrownBy(() ->
                            new com.standardwebhooks.Webhook(finishes.secret()).verify(post.body(), post.headers()))
                    .isInstanceOf(WebhookVerificationException.class);
        }
    }

    @Test
    void aReceiverThatIsBackGetsEverythingInOrderWithTheSameIdOnARepeat() {
        var hook = Hook.add(club).answering(exchange -> {
            exchange.sendResponseHeaders(500, 0);
            exchange.getResponseBody().write("an inner secret".getBytes(UTF_8));
        });
        Stream.of("Ana", "Bea", "Carlos").forEach(club::add);

        assertThat(hook.awaitError()).contains("500").doesNotContain("inner");
        hook.answering(Receiver.Answer.status(200));
        var level = hook.awaitLevel();

        assertThat(Stream.of("failingSince", "lastError")).noneMatch(level::hasNonNull);
        assertThat(hook.seqs()).isSorted().startsWith(2, 2).endsWith(2, 3, 4);
        assertThat(hook.posts().stream().map(Receiver.Post::id).distinct()).hasSize(3);
    }

    @Test
    void receiversThatNeverAnswerHoldUpNoOther() {
        var release = new CountDownLatch(1);
        var silent = Stream.generate(() -> Hook.add(club).answering(exchange -> release.await()))
                .limit(9)
                .toList();
        var quick = Hook.add(club);
        club.as("Sara")
                .post(club.path + "/webhooks", "{'url': '" + quick.url() + "'}")
                .refused(409, "club-full", "10");

        Stream.of("Ana", "Bea", "Carlos").forEach(club::add);
        quick.awaitLevel();

        assertThat(quick.seqs()).containsExactly(2, 3, 4);
        assertThat(silent).allSatisfy(hook -> assertThat(hook.awaitError()).contains("15 seconds"));
        assertThat(silent).flatExtracting(Hook::seqs).containsOnly(2);
        release.countDown();
    }

    @Test
    void moreSlowWebhooksThanPlacesTakeTurns() {
        var slow = Hook.add(club).answering(exchange -> {
            Thread.sleep(1_500);
            exchange.sendResponseHeaders(204, -1);
        });
        Family.query("""
                insert into club_webhooks
                select club_id, gen_random_uuid(), creator_id, url, types, language, secret, created_at, delivered_seq, logged_seq
                from club_webhooks, generate_series(1, 500) where id = ?::uuid returning 1""", slow.id());
        var names = IntStream.range(0, 500).mapToObj(number -> "P" + number).toList();
        club.as("Sara")
                .post(club.path + "/roster", "{'names': " + Json.write(names) + "}")
                .expect(200);

        // If none gave way, the last would wait twelve minutes for its first post.
        await().atMost(Duration.ofMinutes(2))
                .until(() -> slow.posts().stream()
                                .filter(post -> post.seq() == 2)
                                .map(Receiver.Post::id)
                                .distinct()
                                .count()
                        == 501);
    }

    @Test
    void aNameThatIsErasedWhileItWaitsIsNotPosted() {
        var erased = new CountDownLatch(1);
        var hook = Hook.add(club).answering(exchange -> {
            erased.await();
            Thread.sleep(1_000);
            exchange.sendResponseHeaders(204, -1);
        });
        club.as("Sara").post(club.path + "/roster", "{'names': ['Ana', 'Bea']}").expect(200);
        await().atMost(Duration.ofMinutes(1)).until(() -> !hook.posts().isEmpty());

        club.as("Sara").delete(club.path + "/members/Bea").expect(204);
        erased.countDown();
        hook.awaitLevel();

        assertThat(hook.seqs()).contains(3);
        assertThat(hook.posts()).noneMatch(post -> post.body().contains("Bea"));
    }

    @Test
    void aRedirectIsNotFollowed() {
        var elsewhere = Receiver.SHARED.url() + UUID.randomUUID();
        var hook = Hook.add(club).answering(exchange -> {
            exchange.getResponseHeaders().add("Location", elsewhere);
            exchange.sendResponseHeaders(307, -1);
        });
        club.add("Ana");

        assertThat(hook.awaitError()).contains("307");
        assertThat(Receiver.SHARED.posts(elsewhere)).isEmpty();
    }

    @Test
    void anEndlessAnswerIsCutOff() {
        var written = new AtomicLong();
        var cut = new CountDownLatch(1);
        var hook = Hook.add(club).answering(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try {
                while (true) {
                    exchange.getResponseBody().write(new byte[4_096]);
                    written.addAndGet(4_096);
                }
            } finally {
                cut.countDown();
            }
        });
        club.add("Ana");

        hook.awaitLevel();

        await().atMost(Duration.ofMinutes(1)).until(() -> cut.getCount() == 0);
        assertThat(written.get()).as("what the sockets' buffers hold").isLessThan(64 << 20);
    }

    @Test
    void aUrlIsCheckedWhenItIsAddedAndAgainAtDelivery() {
        var outside = Receiver.SHARED.url().replace("/hooks/", "/" + UUID.randomUUID());
        club.as("Sara")
                .post(club.path + "/webhooks", "{'url': '" + outside + "'}")
                .refused(403, "not-allowed");
        club.as("Sara").post(club.path + "/webhooks", "{'url': 'hooks'}").refused(400, "invalid-request", "url");
        club.as("Sara")
                .post(club.path + "/webhooks", "{'url': '" + Receiver.SHARED.url() + "', 'types': ['turns']}")
                .refused(400, "invalid-request", "types[0]");

        // As if the operator had since narrowed the list.
        var hook = Hook.add(club);
        change(hook, "url = '" + outside + "'");
        club.add("Ana");

        assertThat(hook.awaitError()).contains("allow");
        assertThat(Receiver.SHARED.posts(outside)).isEmpty();
    }

    @Test
    void thePauseDoublesUpToAnHourAndVaries() {
        Map.of(1, 1, 2, 2, 3, 4, 12, 2_048, 13, 3_600, 1_000, 3_600)
                .forEach((tries, seconds) -> assertThat(Stream.generate(() ->
                                        Webhook.pauseAfter(tries, Duration.ZERO).toMillis())
                                .limit(50)
                                .distinct())
                        .hasSizeGreaterThan(10)
                        .allSatisfy(pause -> assertThat(pause).isBetween(seconds * 750L, seconds * 1_000L)));
    }

    @Test
    void aReceiverIsLeftAloneForAsLongAsItAsksUpToADay() {
        var inTwoHours =
                RFC_1123_DATE_TIME.format(ZonedDateTime.now(ZoneOffset.UTC).plusHours(2));
        var hours = new HashMap<Hook, String>();
        Map.of("10800", "3", inTwoHours, "2", "999999999999", "24", "soon", "0")
                .forEach((asked, expected) -> hours.put(
                        Hook.add(club).answering(exchange -> {
                            exchange.getResponseHeaders().add("Retry-After", asked);
                            exchange.sendResponseHeaders(429, -1);
                        }),
                        expected));
        club.add("Ana");
        hours.forEach((hook, expected) -> {
            assertThat(hook.awaitError()).contains("429");
            assertThat(Family.query(
                            "select round(extract(epoch from due_at - now()) / 3600) from club_webhooks where id = ?::uuid",
                            hook.id()))
                    .containsExactly(expected);
        });
    }

    @Test
    void aReceiverThatIsGoneStopsItAtOnce() {
        var hook = Hook.add(club).answering(Receiver.Answer.status(410));
        club.add("Ana");

        assertThat(hook.awaitThat("lastError", JsonNode::isTextual)
                        .get("stopped")
                        .asBoolean())
                .isTrue();
        assertThat(hook.posts()).hasSize(1);
    }

    @Test
    void afterThreeDaysItStops() {
        var hook = Hook.add(club).answering(Receiver.Answer.status(503));
        club.add("Ana");
        hook.awaitError();

        change(hook, "failing_since = now() - interval '3 days'");
        hook.awaitThat("stopped", JsonNode::asBoolean);
        club.add("Bea");

        assertThat(Family.query("select due_at is null from club_webhooks where id = ?::uuid", hook.id()))
                .containsExactly("t");
    }

    @Test
    void itEndsWhenItIsDeletedOrItsCreatorIsNoLongerAnOrganiser() {
        var sara = club.as("Sara");
        var deleted = Hook.add(club);
        sara.delete(club.path + "/webhooks/" + deleted.id()).expect(204);
        sara.delete(club.path + "/webhooks/" + deleted.id()).refused(404, "not-found");
        var kept = Hook.add(club);
        for (var name : List.of("Ana", "Bea")) {
            club.add(name);
            sara.patch(club.member(name), "{'organiser': true}").expect(200);
            club.as(name)
                    .post(club.path + "/webhooks", "{'url': '" + Receiver.SHARED.url() + "'}")
                    .expect(201);
        }

        sara.patch(club.member("Ana"), "{'organiser': false}").expect(200);
        sara.delete(club.member("Bea")).expect(204);

        kept.awaitLevel();
        assertThat(sara.get(club.path + "/webhooks").each("/webhooks", "id")).containsExactly(kept.id());
        assertThat(deleted.posts()).isEmpty();
    }

    @Test
    void aRevocationEndsThoseThatItsTokensAdded() {
        Hook.add(club);
        var code = club.as("Sara").post(club.member("Sara") + "/codes").at("/code");
        club.tokens.put("Sara", club.redeem(code).at("/token"));
        var kept = Hook.add(club);

        club.as("Sara").post(club.member("Sara") + "/codes", "{'revoke': true}").expect(200);

        assertThat(club.as("Sara").get(club.path + "/webhooks").each("/webhooks", "id"))
                .containsExactly(kept.id());
    }
}
