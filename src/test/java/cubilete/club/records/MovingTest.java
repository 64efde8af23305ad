package cubilete.club.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A club that is moved by its roster and its results has the same standings, by every measure and over any days. */
@QuarkusTest
class MovingTest {

    /** A spreadsheet would run, split or misread some of these. */
    private static final List<String> NAMES = List.of("Total", "-José", "Pérez, Ana", "@李;+1", "Student", "Gone");

    private static final String RULES = "{'generala': {'boxes': ['fives', 'sixes']}}";

    @ParameterizedTest
    @CsvSource({"1, json", "2, comma", "3, semicolon", "4, json", "5, semicolon"})
    void theStandingsComeOutTheSame(long seed, String format) {
        var random = new Random(seed);
        var old = new Family(Api.local(), RULES, NAMES.toArray(String[]::new));
        for (int game = 0; game < 8; game++) {
            play(old, random);
        }
        var sheet = sheet(random);
        old.sheet("?timeZone=Asia/Tokyo", sheet).expect(200);
        old.settle().as("Sara").delete(old.member("Gone")).expect(204);
        old.settle();

        var moved = new Family(Api.local(), "{}");
        move(old, moved, format);

        assertThat(old.standings("by=skill", "skill")).isNotEmpty();
        for (var days : List.of(
                "", "&from=2025-01-01", "&to=2024-01-15", "&from=2024-01-10&to=2024-01-20&timeZone=America/Lima")) {
            for (var measure :
                    List.of("by=wins", "by=winRate", "by=mean", "by=best", "by=skill", "game=oca&by=winRate")) {
                assertThat(rows(moved, measure + days))
                        .as(measure + days)
                        .containsExactlyInAnyOrderElementsOf(rows(old, measure + days));
            }
        }
        assertThat(SheetsTest.games(moved.read("/results?limit=100"), "results"))
                .isEqualTo(SheetsTest.games(old.read("/results?limit=100"), "results"));
        assertThat(move(old, moved, format) + move(old, old, format))
                .as("added again")
                .isZero();
    }

    /** Returns how many results it added. */
    private static int move(Family from, Family to, String format) {
        var organiser = to.as("Sara");
        var separator = format.equals("json") ? "comma" : format;
        var csv = from.api.with("Accept", "text/csv");
        organiser
                .send(
                        "POST",
                        to.path + "/roster",
                        "text/csv; charset=utf-8",
                        csv.get(from.path + "/members?separator=" + separator)
                                .text()
                                .getBytes(UTF_8))
                .expect(200);
        if (!format.equals("json")) {
            return to.sheet(
                            "",
                            csv.get(from.path + "/results?separator=" + separator)
                                    .text())
                    .expect(200)
                    .json()
                    .get("added")
                    .asInt();
        }
        int added = 0;
        var cursor = "";
        do {
            var page = from.api.get(from.path + "/results?limit=7" + (cursor.isEmpty() ? "" : "&cursor=" + cursor));
            added += organiser
                    .post(to.path + "/results", page.text())
                    .expect(200)
                    .json()
                    .get("added")
                    .asInt();
            cursor = page.at("/next");
        } while (!cursor.isEmpty());
        return added;
    }

    private static List<JsonNode> rows(Family club, String query) {
        return Json.toList(
                club.read("/standings?" + query).json().get("standings"), row -> ((ObjectNode) row).without("member"));
    }

    /** Mostly Generala with careless holds, and now and then Oca or a resignation. */
    private static void play(Family club, Random random) {
        var players = new ArrayList<>(NAMES);
        Collections.shuffle(players, random);
        var kind = random.nextInt(5) == 0 ? "oca" : "generala";
        var path = club.create(
                "Sara",
                kind,
                "'dicePolicy': 'any', 'seed': '%d', 'players': %s"
                        .formatted(random.nextInt(), Json.write(players.subList(0, random.nextInt(1, 4)))));
        for (var game = club.api.get(path); game.at("/status").equals("playing"); ) {
            var player = club.as(game.at("/turn/player"));
            if (random.nextInt(12) == 0) {
                game = player.post(path + "/resign").expect(200);
            } else if (kind.equals("oca")) {
                game = player.post(path + "/move").expect(200);
            } else {
                player.post(path + "/roll").expect(200);
                var thrown = player.post(path + "/roll", "{'holdPositions': [%d]}".formatted(random.nextInt(5)))
                        .expect(200);
                game = player.post(path + "/score", "{'box': '%s'}".formatted(thrown.at("/turn/options/0/box")))
                        .expect(200);
            }
        }
    }

    private static String sheet(Random random) {
        var sheet = new StringBuilder(NAMES.stream().collect(joining("\t", "date\t", "\n")));
        for (int game = 0; game < 30; game++) {
            sheet.append("2024-01-%02d".formatted(random.nextInt(1, 29)));
            NAMES.forEach(name ->
                    sheet.append('\t').append(random.nextBoolean() ? String.valueOf(10 * random.nextInt(30)) : ""));
            sheet.append('\n');
        }
        return sheet.toString();
    }
}
