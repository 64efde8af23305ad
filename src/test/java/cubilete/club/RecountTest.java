package cubilete.club;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any history, the standings are what one would count by hand from the games and their reviews. */
@QuarkusTest
class RecountTest {
    private static final int ROUNDS = 2;
    private static final String RULES = "{'generala': {'boxes': ['fives', 'sixes'], 'throws': 2}}";

    /** One member's games, as plain lists. */
    private record Tally(List<Boolean> won, List<Integer> totals, List<Double> costs) {
        Tally() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }

        Map<String, Double> figures() {
            var figures = new HashMap<String, Double>();
            figures.put("played", (double) won.size());
            figures.put("wins", (double) Collections.frequency(won, true));
            totals.stream().mapToInt(total -> total).average().ifPresent(mean -> figures.put("mean", mean));
            totals.stream().mapToInt(total -> total).max().ifPresent(best -> figures.put("best", (double) best));
            if (costs.size() >= ROUNDS) {
                double mean = costs.stream().mapToDouble(cost -> cost).average().orElseThrow();
                double variance = costs.stream()
                                .mapToDouble(cost -> Math.pow(cost - mean, 2))
                                .sum()
                        / (costs.size() - 1);
                figures.put("skill", -mean * ROUNDS);
                figures.put("skillMargin", 1.96 * ROUNDS * Math.sqrt(variance / costs.size()));
            }
            return figures;
        }
    }

    private final List<String> games = new ArrayList<>();
    private final List<String> members = new ArrayList<>(List.of("Sara", "Juan", "Ana", "Luis", "Inés", "Mateo"));
    private Family club;
    private Random random;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void standingsEqualAPlainRecount(long seed) {
        random = new Random(seed);
        club = new Family(Api.local(), RULES, members.stream().skip(1).toArray(String[]::new));
        for (int step = 1; step <= 60; step++) {
            act(step);
            if (step % 15 == 0) {
                compare();
            }
        }
        assertThat(club.log())
                .contains("gameFinished", "gameReopened", "gameCorrected", "gameDeleted", "memberLeft Former member");
        assertThat(club.standings("by=skill", "skill")).isNotEmpty();
    }

    private void act(int step) {
        var sara = club.as("Sara");
        int choice = games.isEmpty() ? 0 : random.nextInt(10);
        if (step % 25 == 0) {
            sara.delete(club.member(members.remove(1 + random.nextInt(members.size() - 1))))
                    .expect(204);
            club.settle();
        } else if (choice < 4) {
            var players = new ArrayList<>(members);
            Collections.shuffle(players, random);
            var named = players.subList(0, 1 + random.nextInt(3)).stream()
                    .map(name -> "'" + name + "'")
                    .toList();
            var more = pick(List.of("", "", ", 'bots': ['easy']", ", 'rated': false"));
            games.add(club.create(
                    "Sara",
                    "generala",
                    "'dicePolicy': 'any', 'seed': '" + random.nextInt() + "', 'players': " + named + more));
            play(games.get(games.size() - 1));
        } else if (choice == 4) {
            play(pick(games));
        } else if (choice < 7) {
            assertThat(sara.post(pick(games) + "/undo").status()).isIn(200, 409);
        } else if (choice < 9) {
            var game = pick(games);
            var player = pick(sara.get(game).each("/players", "name"));
            assertThat(sara.post(
                                    game + "/correct",
                                    "{'player': '" + player + "', 'box': 'sixes', 'points': " + 6 * random.nextInt(5)
                                            + "}")
                            .status())
                    .isIn(200, 409);
        } else {
            sara.delete(games.remove(random.nextInt(games.size()))).expect(204);
        }
    }

    /** To the end. Sara makes some of the moves, and all of an erased member's whose resignation she took back. */
    private void play(String path) {
        for (var game = club.api.get(path).json(); game.has("turn"); ) {
            var name = game.at("/turn/player").asText();
            var mover = club.as(members.contains(name) && random.nextInt(8) > 0 ? name : "Sara");
            var player = "{'player': '" + name + "'";
            int rollsLeft = game.at("/turn/rollsLeft").asInt();
            var open = Json.toTexts(game.get("players")
                    .valueStream()
                    .filter(seat -> seat.get("name").asText().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .get("open"));
            var box = ", 'box': '" + pick(open) + "'";
            int choice = random.nextInt(20);
            Exchange answer;
            if (choice == 0) {
                answer = mover.post(path + "/resign", player + "}");
            } else if (rollsLeft == 2 && choice < 3) {
                answer = mover.post(path + "/score", player + box + ", 'points': 0}");
            } else {
                answer = rollsLeft == 2 || (rollsLeft == 1 && choice < 10)
                        ? mover.post(path + "/roll", player + "}")
                        : mover.post(path + "/score", player + box + "}");
            }
            game = answer.expect(200).json();
        }
    }

    private void compare() {
        club.settle();
        var tallies = new HashMap<String, Tally>();
        games.forEach(game -> count(game, tallies));
        for (var by : List.of("wins", "mean", "best", "skill")) {
            var rows = Json.toList(club.read("/standings?by=" + by).json().get("standings"), row -> row);
            assertThat(rows.stream().map(row -> row.get("name").asText()))
                    .containsExactlyInAnyOrderElementsOf(tallies.keySet().stream()
                            .filter(name -> tallies.get(name).figures().containsKey(by))
                            .toList());
            assertThat(rows.stream().map(row -> row.get("rank").asInt()).toList())
                    .isSorted();
            for (var row : rows) {
                var figures = tallies.get(row.get("name").asText()).figures();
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
        var review = club.api.get(path + "/review").json().get("players");
        for (int seat = 0; seat < review.size(); seat++) {
            var player = game.get("players").get(seat);
            var name = player.get("name").asText();
            if (members.contains(name)) {
                var tally = tallies.computeIfAbsent(name, any -> new Tally());
                tally.won()
                        .add(game.get("players").findValues("member").size() > 1
                                && Json.toTexts(game.get("winners")).contains(name));
                if (player.get("resigned").asBoolean() || player.get("scores").size() == ROUNDS) {
                    tally.totals().add(player.get("total").asInt());
                }
                review
                        .get(seat)
                        .get("decisions")
                        .valueStream()
                        .collect(groupingBy(decision -> decision.get("round")))
                        .values()
                        .stream()
                        .filter(turn -> turn.get(turn.size() - 1).get("played").has("box")
                                && turn.stream().noneMatch(decision -> decision.has("by")))
                        .forEach(turn -> tally.costs()
                                .add(turn.stream()
                                        .mapToDouble(
                                                decision -> decision.get("cost").asDouble())
                                        .sum()));
            }
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
