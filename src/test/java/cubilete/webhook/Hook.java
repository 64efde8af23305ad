package cubilete.webhook;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.club.Family;
import cubilete.testing.Receiver;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/** A webhook that Sara has added, at a path of its own. */
record Hook(Family club, Receiver receiver, String url, String id, String secret, String location) {

    /** {@code fields} follow the URL, with their comma. */
    static Hook add(Family club, Receiver receiver, String fields) {
        return add(club, receiver, receiver.url() + UUID.randomUUID(), fields);
    }

    static Hook add(Family club, Receiver receiver, String url, String fields) {
        var added = club.as("Sara")
                .post(club.path + "/webhooks", "{'url': '" + url + "'" + fields + "}")
                .expect(201);
        return new Hook(club, receiver, url, added.at("/id"), added.at("/secret"), added.header("Location"));
    }

    static Hook add(Family club) {
        return add(club, Receiver.SHARED, "");
    }

    Hook answering(Receiver.Answer answer) {
        receiver.answer(url, answer);
        return this;
    }

    List<Receiver.Post> posts() {
        return receiver.posts(url);
    }

    List<Integer> seqs() {
        return posts().stream().map(Receiver.Post::seq).toList();
    }

    /** Waits until it has that field as wanted. */
    JsonNode awaitThat(String field, Predicate<JsonNode> wanted) {
        return await().atMost(Duration.ofMinutes(1)).until(this::read, webhook -> wanted.test(webhook.path(field)));
    }

    /** Waits until it has had the whole log. */
    JsonNode awaitLevel() {
        int last = club.api.get(club.path).json().get("lastSeq").asInt();
        return awaitThat("deliveredSeq", seq -> seq.asInt() >= last);
    }

    String awaitError() {
        return awaitThat("lastError", JsonNode::isTextual).get("lastError").asText();
    }

    private JsonNode read() {
        return club.as("Sara").get(location).expect(200).json();
    }
}
