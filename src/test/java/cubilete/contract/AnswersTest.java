package cubilete.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request.Method;
import com.atlassian.oai.validator.model.SimpleResponse;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import cubilete.testing.Receiver;
import cubilete.tournament.Tournament;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The routes of tournaments, webhooks and the operator give each answer that the contract lists for them. */
@QuarkusTest
class AnswersTest {

    @TestFactory
    Stream<DynamicTest> everyListedAnswerIsGiven() {
        return Contract.operations().stream()
                .filter(operation -> operation.needsTournamentScene() || operation.isOperators())
                .flatMap(AnswersTest::answersOf);
    }

    /** The validator knows no callbacks, so the message's schema is put where it looks: in an answer. */
    @Test
    void whatAWebhookPostsKeepsToTheContract() {
        ObjectNode document = Contract.DOCUMENT.deepCopy();
        document.withObject("/paths/~1clock/get/responses/200")
                .set(
                        "content",
                        Contract.DOCUMENT
                                .findValue("callbacks")
                                .findValue("requestBody")
                                .get("content"));
        var validator = OpenApiInteractionValidator.createForInlineApiSpecification(document.toString())
                .build();

        var tournament =
                TournamentScene.FINISHED.stage("generala").club().orElseThrow().tournament();
        var posts = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> Receiver.SHARED.posts(TournamentScene.RECEIVER).stream()
                                .map(Receiver.Post::body)
                                .toList(),
                        bodies -> bodies.stream()
                                .anyMatch(body -> body.contains(tournament) && body.contains("tournamentFinished")));
        for (var body : posts) {
            var asAnswer = SimpleResponse.Builder.ok()
                    .withContentType("application/json")
                    .withBody(body)
                    .build();
            assertThat(validator
                            .validateResponse("/clock", Method.GET, asAnswer)
                            .getMessages())
                    .as(body)
                    .isEmpty();
        }
    }

    private static Stream<DynamicTest> answersOf(Operation operation) {
        return operation
                .json()
                .get("responses")
                .propertyStream()
                .map(response -> Integer.valueOf(response.getKey()))
                .filter(status -> dependsOnTheRequest(operation, status))
                .map(status -> DynamicTest.dynamicTest(operation + " " + status, () -> expect(operation, status)));
    }

    /** The rest come of the service's load or settings, or of a URL that no client would send. */
    private static boolean dependsOnTheRequest(Operation operation, int status) {
        return switch (status) {
            case 400 ->
                operation.method().equals("POST")
                        || outOfBounds(operation, Staged.NOTHING).isPresent();
            case 401 -> Contract.words(operation.response(401)).contains("token-required");
            case 404 -> operation.path().contains("{");
            default -> status != 429 && status != 503;
        };
    }

    private static void expect(Operation operation, int status) {
        if (status >= 400) {
            var answer = provoke(operation, status).expect(status);
            assertThat(Contract.words(operation.response(status))).contains(answer.at("/code"));
        } else if (status == 204) {
            send(fitting(operation)).expect(204);
        } else {
            operation.response(status).get("content").fieldNames().forEachRemaining(type -> {
                var answer = send(fitting(operation).header("Accept", type));
                assertThat(answer.expect(status).header("Content-Type")).startsWith(type);
            });
        }
    }

    private static Exchange provoke(Operation operation, int status) {
        var staged = stageFor(operation);
        var request = plain(operation, staged);
        return switch (status) {
            case 400 ->
                send(
                        operation.method().equals("POST")
                                ? request.rawBody("{\"surprise\": 1}")
                                : outOfBounds(operation, staged).orElseThrow().token(staged.keyTo(operation)));
            case 401 -> {
                // Only then does a read need a token.
                staged.club()
                        .ifPresent(club -> Api.local()
                                .as(staged.tokens().get(0))
                                .patch("/clubs/" + club.id(), "{'join': 'organiser', 'read': 'members'}")
                                .expect(200));
                yield send(request.token("nobody"));
            }
            case 403 ->
                send((operation.hasField("player") ? request.rawBody("{\"player\": \"Sara\"}") : request)
                        .token(staged.tokens().get(1)));
            case 404 -> send(request.withLastIdUnknown());
            case 409 -> conflict(operation);
            case 412 -> send(request.header("If-Match", "\"1\""));
            case 413 -> send(request.rawBody(" ".repeat(300_000)));
            case 415 -> send(request.header("Content-Encoding", "br").rawBody("{}"));
            case 422 -> {
                assertThat(send(request.header(
                                        "Idempotency-Key", UUID.randomUUID().toString()))
                                .status())
                        .isIn(200, 201);
                // Any other bytes make it another request.
                yield send(request.rawBody(request.bodyText() + " "));
            }
            default -> throw new AssertionError("Nothing here provokes " + status);
        };
    }

    /** The tournament is over, Sara is the last organiser, and the club has room for only so many webhooks and tournaments. */
    private static Exchange conflict(Operation operation) {
        var request = plain(operation, TournamentScene.FINISHED.stage("generala"), "Sara");
        return Stream.generate(() -> send(request))
                .limit(Tournament.MAX_UNFINISHED + 1L)
                .filter(answer -> answer.status() != 201)
                .findFirst()
                .orElseThrow();
    }

    private static Optional<Request> outOfBounds(Operation operation, Staged staged) {
        return new Requests(operation, staged, new Samples(new Random(1))).broken();
    }

    private static Staged stageFor(Operation operation) {
        if (operation.isOperators()) {
            return ClubScene.BEGUN.stage("generala");
        }
        return (operation.path().endsWith("/players") ? TournamentScene.EMPTY : TournamentScene.ENTERED)
                .stage("generala");
    }

    private static Request fitting(Operation operation) {
        return plain(operation, stageFor(operation));
    }

    private static Request plain(Operation operation, Staged staged) {
        return plain(operation, staged, staged.club().orElseThrow().member());
    }

    /** Its last example. */
    private static Request plain(Operation operation, Staged staged, String member) {
        var request = new Request(operation, staged).token(staged.keyTo(operation));
        request.member(member);
        operation.examples().forEach(request::body);
        return request;
    }

    private static Exchange send(Request request) {
        return request.send(Api.local()).orElseThrow();
    }
}
