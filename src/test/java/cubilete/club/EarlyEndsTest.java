package cubilete.club;

import static cubilete.testing.Api.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a game that ends early counts as, in a club's standings. */
@QuarkusTest
class EarlyEndsTest {
    private Family club;

    @BeforeEach
    void found() {
        club = new Family(Api.local(), "{'generala': {'preset': 'traditional', 'rounds': 2}}", "Eve", "Ana", "Juan");
    }

    private String pad(String fields) {
        return club.create("Sara", "generala", "'dicePolicy': 'any', " + fields);
    }

    private void write(String game, String name, String dice, String box) {
        club.as(name).post(game + "/roll", "{'dice': " + dice + "}").expect(200);
        club.as(name).post(game + "/score", "{'box': '" + box + "'}").expect(200);
    }

    /** Their latest: whether it is a win, its total, and its turns. */
    private String result(String name, String kind) {
        var results = club.read("/members/" + name + "/results?game=" + kind);
        return results.at("/results/0/won") + " " + results.at("/results/0/total") + " "
                + results.at("/results/0/turns");
    }

    private void timeOut(String game) {
        Family.query("update games set deadline = now() where id = ?::uuid returning 1", idOf(game));
        club.api.get(game).expect(200);
    }

    @Test
    void noTurnCountsInSkillFromAGameThatOneResigned() {
        var game = pad("'players': ['Eve', 'Ana']");
        write(game, "Eve", "[3, 3, 3, 6, 6]", "full");
        write(game, "Ana", "[3, 3, 3, 6, 6]", "full");
        club.as("Eve").post(game + "/resign").expect(200);
        assertThat(List.of(result("Eve", "generala"), result("Ana", "generala")))
                .containsExactly("false 35 0", "true  1");
    }

    @Test
    void norByTheClock() {
        club = new Family(Api.local(), "{}", "Eve");
        var game = pad("'players': ['Eve'], 'turnSeconds': 600");
        write(game, "Eve", "[3, 3, 3, 6, 6]", "full");
        IntStream.range(0, 3).forEach(each -> timeOut(game));
        assertThat(result("Eve", "generala")).matches("false \\d+ 0");
    }

    @Test
    void norFromOneWithAdvice() {
        var game = pad("'players': ['Eve'], 'advice': true");
        write(game, "Eve", "[3, 3, 3, 6, 6]", "full");
        write(game, "Eve", "[3, 3, 3, 6, 6]", "threes");
        assertThat(result("Eve", "generala")).isEqualTo("false 44 0");
    }

    @Test
    void aGameThatNeverGotGoingGivesNoWinAndATotalOnlyToOneWhoMovedAndLeft() {
        club.as("Ana").post(pad("'players': ['Eve', 'Ana']") + "/resign").expect(200);
        assertThat(List.of(result("Eve", "generala"), result("Ana", "generala")))
                .containsOnly("false  0");

        var game = pad("'players': ['Ana', 'Eve']");
        club.as("Ana").post(game + "/roll", "{'dice': [1, 2, 3, 4, 6]}").expect(200);
        club.as("Ana").post(game + "/resign").expect(200);
        assertThat(List.of(result("Eve", "generala"), result("Ana", "generala")))
                .containsExactly("false  0", "false 0 0");

        var oca = club.create("Sara", "oca", "'players': ['Ana', 'Eve']");
        club.as("Ana").post(oca + "/move").expect(200);
        club.as("Eve").post(oca + "/resign").expect(200);
        assertThat(result("Ana", "oca")).isEqualTo("false  0");
    }

    @Test
    void aTurnThatTheClockPlayedIsNoMove() {
        var game = club.create("Sara", "oca", "'players': ['Eve', 'Ana', 'Juan'], 'turnSeconds': 600");
        timeOut(game);
        club.as("Ana").post(game + "/move").expect(200);
        Stream.of("Ana", "Juan")
                .forEach(name -> club.as(name).post(game + "/resign").expect(200));
        assertThat(result("Eve", "oca")).isEqualTo("false  0");
    }

    @Test
    void fromRoundTwoOnItCountsThoughSomeoneNeverMoved() {
        var game = club.create("Sara", "oca", "'players': ['Ana', 'Juan', 'Eve']");
        club.as("Eve").post(game + "/resign").expect(200);
        Stream.of("Ana", "Juan")
                .forEach(name -> club.as(name).post(game + "/move").expect(200));
        club.as("Ana").post(game + "/resign").expect(200);
        assertThat(result("Juan", "oca")).isEqualTo("true  0");
    }

    @Test
    void aServedGeneralaIsAWinAndGivesATotalOnlyToAFullCard() {
        var game = pad("'players': ['Ana', 'Eve', 'Juan']");
        Stream.of("Ana", "Eve", "Juan").forEach(name -> write(game, name, "[3, 3, 3, 6, 6]", "full"));
        write(game, "Ana", "[3, 3, 3, 6, 6]", "threes");
        club.as("Eve").post(game + "/roll", "{'dice': [2, 2, 2, 2, 2]}").expect(200);
        assertThat(Stream.of("Ana", "Eve", "Juan").map(name -> result(name, "generala")))
                .containsExactly("false 44 2", "true  1", "false  1");
    }

    @Test
    void aRematchPutsNoResultBeyondAnOrganisersUndo() {
        var game = pad("'players': ['Eve', 'Ana']");
        club.as("Eve").post(game + "/roll", "{'dice': [2, 2, 2, 2, 2]}").expect(200);
        var rematch = club.as("Eve").post(game + "/rematch").expect(201).at("/id");
        assertThat(club.as("Sara").post(game + "/undo").expect(200).at("/status"))
                .isEqualTo("playing");
        assertThat(club.standings("", "wins")).isEmpty();
        club.as("Eve").post(game + "/resign").expect(200);
        assertThat(club.as("Ana").post(game + "/rematch").expect(200).at("/id")).isEqualTo(rematch);
    }
}
