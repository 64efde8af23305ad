package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.platform.json.Json;
import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any history, the standings are what one would count by hand from the games and their reviews. */
@QuarkusTest
class RecountTest {
    private static final int ROUNDS = 2;
    private static final String RULES = "{'generala': {'boxes': ['fives', 'sixes'], 'throws': 2}}";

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
                new Recount(club, ROUNDS, members).check(games);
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
            var more = pick(List.of("", "", ", 'bots': ['easy']", ", 'rated': false", ", 'advice': true"));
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

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
