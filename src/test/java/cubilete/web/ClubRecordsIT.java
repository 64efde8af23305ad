package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An organiser's records and rules, in a club that only its members may read. */
@ExtendWith(Stage.Shared.class)
class ClubRecordsIT {

    private static Clubhouse privateClub(Stage stage, String... others) {
        var club = new Clubhouse(stage, "Private", others);
        club.as("Sara")
                .patch(club.path, "{'join': 'organiser', 'read': 'members'}")
                .expect(200);
        return club;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            date;name;poker;total | 25/3/2024;Sara;40;200 | The heading “poker” is repeated, or has no place
            date;Sara             | 45/3/2024;200         | Line 2 is wrong: date must be a day
            """)
    void aSheetIsRefusedInItsOwnTerms(String heading, String row, String told, Stage stage) {
        try (var sara = privateClub(stage).visitor("Sara")) {
            sara.tap(sara.link("Standings"));
            sara.tap(sara.link("Results, imports and backup"));
            sara.find("[type=file]")
                    .setInputFiles(new FilePayload("old.csv", "text/csv", (heading + "\n" + row).getBytes(UTF_8)));
            assertThat(sara.find(".import .fault")).containsText(told);
        }
    }

    @Test
    void aSheetIsShownBeforeItIsAddedAndTheRecordsAreDownloaded(Stage stage) throws IOException {
        var club = privateClub(stage, "José");
        try (var sara = club.visitor("Sara");
                var jose = club.visitor("José")) {
            jose.tap(jose.link("Standings"));
            sara.tap(sara.link("Standings"));
            sara.tap(sara.link("Results, imports and backup"));
            sara.find("[type=file]")
                    .setInputFiles(new FilePayload(
                            "old.csv",
                            "text/csv",
                            "fecha;Sara;José\n5/3/2024;212;187\n6/3/2024;90;201\n7/3/2024;5;6\n"
                                    .getBytes("windows-1252")));
            assertThat(sara.find(".import .fault")).containsText("how it was saved");
            sara.find(".import select").first().selectOption("windows-1252");
            assertThat(sara.find(".import .fault")).containsText("5/3/2024 may have its day or its month first");
            sara.find(".import select").last().selectOption("dmy");
            assertThat(sara.find(".preview li").first())
                    .containsText(Pattern.compile("Sara\\s212.*José\\s187\\s*Generala · 5 Mar 2024"));
            assertThat(sara.find(".results")).containsText("No results yet.");
            sara.inspect(".preview");

            sara.tap(sara.button("Add these games"));

            assertThat(sara.find(".results li")).hasCount(3);
            jose.field("Win rate").check();
            assertThat(jose.find("td.ranks")).hasText(new String[] {"67%", "33%"});
            assertThat(jose.find(".own-rank")).hasText("Your rank: 1 · Win rate 67%");
            var file = sara.page.waitForDownload(() -> sara.tap(sara.button("Download the results")));
            assertThat(Files.readString(file.path())).hasLineCount(7).contains("José,201,true");
            file = sara.page.waitForDownload(() -> sara.tap(sara.button("Download the members")));
            assertThat(Files.readString(file.path())).hasLineCount(3);
        }
    }

    @Test
    void aGameIsWrittenDownByItsTotalsTwiceAndOneIsDeleted(Stage stage) {
        var club = privateClub(stage, "Juan");
        try (var sara = club.visitor("Sara", "es-AR")) {
            sara.page.navigate("/#" + club.path + "/results");
            sara.find(".write-down label:has-text('Sara') input").check();
            sara.find(".write-down label:has-text('Juan') input").first().check();
            for (int game = 1; game <= 2; game++) {
                sara.field("Total de Sara").fill("180");
                sara.field("Total de Juan").fill("205");
                sara.tap(sara.button("Añadir el resultado"));
                assertThat(sara.find(".results li")).hasCount(game);
            }
            sara.inspect(".write-down");

            sara.tap(sara.find(".results li button").first());
            sara.tap(sara.find("dialog .primary"));

            assertThat(sara.find(".results li b")).containsText(new String[] {"Juan"});
            assertThat(sara.find(".results li")).hasCount(1);
        }
    }

    @Test
    void onesOwnRankIsShownFromBeyondThePageAndDaysAreTheBrowsers(Stage stage) {
        var names = IntStream.range(0, 30).mapToObj(number -> "P" + number).toArray(String[]::new);
        var club = privateClub(stage, names);
        var results = IntStream.range(0, 30)
                .mapToObj(at -> "{'playedAt': '2024-03-05T01:00:00Z', 'players': [{'name': 'P%d', 'total': %d}]}"
                        .formatted(at, at));
        club.as("Sara")
                .post(club.path + "/results", results.collect(joining(",", "{'results': [", "]}")))
                .expect(200);
        try (var last = club.visitor("P0")) {
            last.page
                    .context()
                    .newCDPSession(last.page)
                    .send(
                            "Emulation.setTimezoneOverride",
                            JsonParser.parseString("{'timezoneId': 'America/Lima'}")
                                    .getAsJsonObject());
            last.tap(last.link("Standings"));
            last.field("Best").check();
            last.page.getByText("Period").click();
            last.field("Last day").fill("2024-03-03");
            assertThat(last.find(".own-rank")).isHidden();
            last.field("Last day").fill("2024-03-04");

            assertThat(last.find(".own-rank")).hasText("Your rank: 30 · Best 0");
        }
    }

    @Test
    void theRulesChangeAndTheClubClosesToWhoeverIsWatching(Stage stage) {
        var club = new Clubhouse(stage, "League", "Juan");
        club.as("Sara")
                .patch(club.path, "{'rules': {'generala': {'rounds': 12}}}")
                .expect(200);
        try (var sara = club.visitor("Sara");
                var guest = stage.visitor()) {
            guest.page.navigate("/#" + club.path + "/members");
            assertThat(guest.find(".members li")).hasCount(2);
            sara.tap(sara.link("Club"));
            sara.page.getByText("Change the rules").click();
            sara.find(".new-rules details summary").first().click();
            sara.find(".new-rules details summary").last().click();
            sara.find("[name='rules.throws']").fill("2");
            sara.field("One die from square").fill("60");
            sara.tap(sara.button("Save the rules"));
            assertThat(sara.find(".club-rules")).containsText("From square 60");
            sara.inspect(".new-rules");
            var rules = club.as("Sara").get(club.path);
            assertThat(List.of(rules.at("/rules/generala/rounds"), rules.at("/rules/generala/throws")))
                    .containsExactly("12", "2");

            sara.find(".settings select").last().selectOption("members");
            sara.tap(sara.button("Save"));

            assertThat(guest.find(".callout")).hasText("Only its members can see this club.");
            assertThat(guest.find(".members")).isHidden();
            guest.inspect(".club");
            guest.field("Code").fill(club.code("Juan", false).at("/code"));
            guest.tap(guest.button("Use the code"));
            assertThat(guest.find(".due")).hasText("Nothing waits for you.");
            club.start("Juan", "Sara");
            assertThat(guest.find(".due")).containsText("Your turn");
        }
    }

    @Test
    void aTournamentIsChangedAndEndedAndItsPageHearsOfEntries(Stage stage) {
        var club = privateClub(stage, "Juan");
        var cup = club.as("Sara")
                .post(club.path + "/tournaments", "{'name': 'Cup', 'players': ['Sara'], 'finalists': 2}")
                .header("Location");
        try (var sara = club.visitor("Sara");
                var juan = club.visitor("Juan")) {
            sara.page.navigate("/#" + cup);
            sara.page.getByText("Change the tournament").click();
            sara.field("Rounds").fill("5");
            sara.tap(sara.button("Save"));
            club.as("Juan").post(cup + "/players").expect(200);
            sara.tap(sara.button("Start round 1"));
            assertThat(sara.find(".progress")).hasText("Round 1 of 5");
            var table = club.as("Sara").get(cup);
            var game = "/generala/" + table.at("/schedule/0/tables/0/gameId");
            juan.open(game);
            assertThat(juan.find(".club-bar")).containsText(Pattern.compile("Cup.*Table 1"));
            sara.inspect(".settings");

            sara.confirm("End it with this round");
            assertThat(sara.find(".progress")).hasText("Round 1 of 1");
            club.playTurn(game, table.at("/schedule/0/tables/0/players/0"));
            club.playTurn(game, table.at("/schedule/0/tables/0/players/1"));

            assertThat(sara.find(".settings")).isHidden();
            assertThat(juan.find(".next-table")).containsText("win");
        }
    }
}
