package cubilete.club;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import cubilete.platform.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A club's standings in Generala, counted by hand from its games, their logs and their reviews. */
public record Recount(Family club, int rounds, List<String> members) {
    /** One member's games, as plain lists. */
    private record Tally(List<Boolean> contested, List<Boolean> won, List<Integer> totals, List<Double> costs) {
        Tally() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        Map<String, Double> figures(int rounds) {
            var figures = new HashMap<String, Double>();
            figures.put("played", (double) won.size());
            figures.put("wins", (double) Collections.frequency(won, true));
            if (contested.contains(true)) {
                figures.put("winRate", figures.get("wins") / Collections.frequency(contested, true));
            }
            totals.stream().mapToInt(total -> total).average().ifPresent(mean -> figures.put("mean", mean));
            totals.stream().mapToInt(total -> total).max().ifPresent(best -> figures.put("best", (double) best));
            if (costs.size() >= rounds) {
                double mean = costs.stream().mapToDouble(cost -> cost).average().orElseThrow();
                double variance = costs.stream()
                                .mapToDouble(cost -> Math.pow(cost - mean, 2))
                                .sum()
                        / (costs.size() - 1);
                figures.put("skill", -mean * rounds);
                figures.put("skillMargin", 1.96 * rounds * Math.sqrt(variance / costs.size()));
            }
            return figures;
        }
    }

    /** Checks the club's own against it. */
    public void check(List<String> games) {
        club.settle();
        var tallies = new HashMap<String, Tally>();
        games.forEach(game -> count(game, tallies));
        for (var by : List.of("wins", "winRate", "mean", "best", "skill")) {
            var rows = Json.toList(club.read("/standings?by=" + by).json().get("standings"), row -> row);
            assertThat(rows.stream().map(row -> row.get("name").asText()))
                    .containsExactlyInAnyOrderElementsOf(tallies.keySet().stream()
                            .filter(name -> tallies.get(name).figures(rounds).containsKey(by))
                            .toList());
            assertThat(rows.stream().map(row -> row.get("rank").asInt()).toList())
                    .isSorted();
            for (var row : rows) {
                var figures = tallies.get(row.get("name").asText()).figures(rounds);
                assertThat(row.size()).isEqualTo(figures.size() + 3);
                figures.forEach((field, value) ->
                        assertThat(row.path(field).asDouble()).as(field).isCloseTo(value, within(0.0051)));
                assertThat(row.get("rank").asLong())
                        .isEqualTo(1
                                + rows.stream()
                                        .filter(other -> other.get(by).asDouble()
                                                > row.get(by).asDouble())
                                        .count());
            }
        }
    }

    private void count(String path, Map<String, Tally> tallies) {
        var game = club.api.get(path).json();
        if (!game.get("rated").asBoolean() || !game.get("status").asText().equals("finished")) {
            return;
        }
        var log = standingEvents(path);
        var movers = movers(log);
        var ending = game.get("endReason").asText();
        boolean isVoid = ending.equals("resignation")
                && !reachesRoundTwo(log)
                && game.get("players")
                        .valueStream()
                        .anyMatch(player -> player.has("member")
                                && !movers.contains(player.get("name").asText()));
        var review = club.api.get(path + "/review").json().get("players");
        for (int seat = 0; seat < review.size(); seat++) {
            var player = game.get("players").get(seat);
            var name = player.get("name").asText();
            if (members.contains(name)) {
                var tally = tallies.computeIfAbsent(name, any -> new Tally());
                boolean resigned = player.get("resigned").asBoolean();
                tally.contested().add(game.get("players").findValues("member").size() > 1);
                tally.won()
                        .add(!isVoid
                                && game.get("players").findValues("member").size() > 1
                                && Json.toTexts(game.get("winners")).contains(name));
                if (isVoid
                        ? resigned && movers.contains(name)
                        : player.get("scores").size() == rounds || (resigned && !ending.equals("servedGenerala"))) {
                    tally.totals().add(player.get("total").asInt());
                }
                if (!resigned && !game.get("advice").asBoolean()) {
                    tally.costs().addAll(ownTurns(review.get(seat)));
                }
            }
        }
    }

    private static List<Double> ownTurns(JsonNode player) {
        return player
                .get("decisions")
                .valueStream()
                .collect(groupingBy(decision -> decision.get("round")))
                .values()
                .stream()
                .filter(turn -> turn.get(turn.size() - 1).get("played").has("box")
                        && turn.stream().noneMatch(decision -> decision.has("by") || decision.has("byClock")))
                .map(turn -> turn.stream()
                        .mapToDouble(decision -> decision.get("cost").asDouble())
                        .sum())
                .toList();
    }

    private List<JsonNode> standingEvents(String path) {
        var events = club.api.events(path);
        return events.stream()
                .filter(event -> events.stream()
                        .noneMatch(undo -> is(undo, "undone")
                                && undo.get("firstSeq").asInt()
                                        <= event.get("seq").asInt()
                                && event.get("seq").asInt()
                                        <= undo.get("lastSeq").asInt()))
                .toList();
    }

    /** Those who threw or wrote, other than after a timeout. */
    private static Set<String> movers(List<JsonNode> log) {
        var movers = new HashSet<String>();
        var late = "";
        for (var event : log) {
            var player = event.path("player").asText();
            if (is(event, "timedOut")) {
                late = player;
            } else if ((is(event, "rolled") || is(event, "scored")) && !player.equals(late)) {
                movers.add(player);
            }
            late = is(event, "scored") ? "" : late;
        }
        return movers;
    }

    /** Whether, before the last resignation, each player had written a box or resigned. */
    private static boolean reachesRoundTwo(List<JsonNode> log) {
        var waiting = new HashSet<String>();
        long resignations = log.stream().filter(event -> is(event, "resigned")).count();
        for (var event : log) {
            waiting.addAll(is(event, "started") ? Json.toTexts(event.get("order")) : List.of());
            if (is(event, "scored") || (is(event, "resigned") && --resignations > 0)) {
                waiting.remove(event.get("player").asText());
            }
        }
        return waiting.isEmpty();
    }

    private static boolean is(JsonNode event, String type) {
        return event.get("type").asText().equals(type);
    }
}
