package cubilete.club.records;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.Family;
import cubilete.platform.json.Json;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sheets of results, as people keep and save them. */
@QuarkusTest
class SheetsTest {

    private static final List<String> TWO_GAMES =
            List.of("2024-03-19T12:00:00Z Juan 201* José 90", "2024-03-05T12:00:00Z Sara 212* Juan 187");

    private Family club;

    @BeforeEach
    void found() {
        club = Family.of("Juan", "José");
    }

    static List<String> games(Exchange page, String field) {
        return Json.toList(
                page.json().get(field),
                game -> game.get("playedAt").asText()
                        + game.get("players")
                                .valueStream()
                                .map(player -> " " + player.get("name").asText()
                                        + (player.has("total") ? " " + player.get("total") : "")
                                        + (player.get("won").asBoolean() ? "*" : ""))
                                .collect(joining()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "date,Sara,Juan,José\n2024-03-05,212,187,\n2024-03-19,,201,90",
                "\uFEFFFecha;SARA;juan;Jose\r\n5/3/2024;212;187;\r\n19/3/2024;;201;90\r\n;;;\r\n",
                "Date\tSara\tJuan\tJosé\r3/5/24\t212\t187\r3/19/24\t-\t201\t90\r",
                "date,Sara,Juan,José,Notes\n5-Mar-24,212,187,,At last\n19 de marzo de 2024,,201,90,",
                "Día;Fecha;Sara;Juan\nmartes;5/3/2024;212;187\nFecha;José;Juan\n19/3/2024;90;201",
                "sep=|\nSara|Juan|José|Día\n212|187||05-03-24\n|201|90|19-03-24",
                "Generala 2024;;;\nFecha:;1/12/2024\n\nfecha;Sara;Juan;José;\n5.3.2024; 212,00 ;187;;\nfecha;Sara;Juan;José\n19.3.2024;;201;90\n26.3.2024;;;",
                "\"date\",\"Sara\",\"Juan\",\"José\",\"Nobody\"\n\"2024/03/05\",\"212\",\"187\",\"\",\"\"\n\"3/19/2024 12:00 PM\",\"\",\"201\",\"90\",\"\"",
                "id;fecha;jugador;puntos;ganó\n1;5/3/2024;Sara;212;VERDADERO\n2;19/3/2024;José;90;\n1;5/3/2024;Juan;187;FALSO\n2;19/3/2024;Juan;201;sí",
                "playedAt,id,name,total\n2024-03-05T09:00:00-03:00,a,Sara,212\n2024-03-05T09:00:00-03:00,a,Juan,187\n2024-03-19,b,Juan,201\n2024-03-19,b,José,90"
            })
    void eachWayOfSavingItGivesTheSameGames(String sheet) {
        assertThat(club.sheet("", sheet).expect(200).at("")).isEqualTo("{'added':2,'existing':0}");

        assertThat(games(club.read("/results"), "results")).isEqualTo(TWO_GAMES);
        assertThat(club.sheet("", sheet).at("")).isEqualTo("{'added':0,'existing':2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
        Sara,Juan¶212,187                              → 1 → is no heading
        date,Sara,Juan¶2024-03-05,1,2¶5/3/2024,1,2     → 3 → ?dates=dmy
        date,Sara,Juan¶19/3/2024,1,2¶3/19/2024,1,2     → 3 → in one order
        date,Sara,Juan¶2024-03-05,1,2¶31/2/2024,1,2    → 3 → must be a day
        date,Sara,Juan¶2024-03-05,1,2¶45356,1,2        → 3 → must be a day
        date,Sara,Juan¶2024-03-05,1,2¶Total,1,2        → 3 → "Total"
        date,Sara,Juan¶2024-03-05,1,2¶,1,2             → 3 → has no day
        ,Sara¶2023-03-05,1¶date,Sara¶2024-03-05,1     → 2 → above the heading
        date,Sara,Juan¶2024-03-05,1,2¶2224-03-05,1,2   → 3 → until today
        date,Sara,Luis¶2024-03-05,1,¶2024-03-06,1,2    → 3 → Luis, who is no member
        date,Sara,sara¶2024-03-05,1,2                  → 2 → a second time
        date,Sara,Winner¶2024-03-05,1,Sara             → 2 → "Sara" under Winner
        date;Sara;Juan¶2024-03-05;1.000;2              → 2 → "1.000"
        date,Sara,Juan¶2024-03-05,-5,2                 → 2 → from 0 to 20,000
        date,Sara,Juan¶2024-03-05,1,2,3                → 2 → no heading above it
        date,Sara,Juan¶2024-03-05,1,2¶2024-03-06,"1,2  → 3 → quote
        date,name,total¶2024-03-05,Sara,1              → 2 → has no id
        id,date,name,colour¶1,2024-03-05,Sara,red      → 1 → "colour"
        id,date,name¶1,2024-03-05,Sara¶1,2024-03-06,Juan → 3 → the id of line 2
        id,date,name,won¶1,2024-03-05,Sara,maybe       → 2 → won
        id,game,date,name,total¶1,oca,2024-03-05,Sara,63 → 2 → no totals
        """)
    void aBadOneIsRefusedWithItsLineAndStoresNothing(String sheet, int line, String cause) {
        var refusal = club.sheet("", sheet.replace('¶', '\n')).refused(400, "invalid-request", cause);

        assertThat(refusal.at("/errors/0/field")).isEqualTo("line " + line);
        assertThat(club.read("/results").at("/results")).isEqualTo("[]");
    }

    @Test
    void theRequestMaySayHowDaysAreWrittenAndWhere() {
        var sheet = "fecha,Sara\n5/3/2024,1\n1/1/99 20:30,2";

        assertThat(games(
                        club.sheet("?dates=dmy&timeZone=America/Argentina/Cordoba&dryRun=true&sample=5", sheet),
                        "sample"))
                .containsExactly("2024-03-05T15:00:00Z Sara 1", "1999-01-01T23:30:00Z Sara 2");
        assertThat(games(club.sheet("?dates=mdy&dryRun=true&sample=1", sheet), "sample"))
                .containsExactly("2024-05-03T12:00:00Z Sara 1");
        club.sheet("?timeZone=Mars", sheet).refused(400, "invalid-request", "time zone");
        assertThat(club.read("/results").at("/results")).isEqualTo("[]");
    }

    @Test
    void aSheetIsInTheCharsetThatItDeclares() {
        var bytes = "fecha,José\n2024-03-05,90".getBytes(Charset.forName("x-MacRoman"));

        club.as("Sara")
                .send("POST", club.path + "/results", "text/csv; charset=utf-8", bytes)
                .refused(400, "invalid-request", "UTF-8");
        club.as("Sara")
                .send("POST", club.path + "/results", "text/csv; charset=macintosh", bytes)
                .expect(200);
    }

    @Test
    void equalRowsAreCountedByTheDayAsWritten() {
        var row = "2024-03-05,100,90\n";
        club.sheet("?timeZone=Pacific/Kiritimati", "date,Sara,Juan\n" + row.repeat(2))
                .expect(200);

        assertThat(club.sheet("?timeZone=Pacific/Pago_Pago", "date,Sara,Juan\n" + row.repeat(3))
                        .at(""))
                .isEqualTo("{'added':1,'existing':2}");
        club.as("Sara")
                .delete(club.path + "/results/" + club.read("/results").at("/results/2/id"))
                .expect(204);
        assertThat(club.sheet("", "date,Juan,Sara\n" + "2024-03-05,90,100\n".repeat(2) + row)
                        .at(""))
                .isEqualTo("{'added':1,'existing':2}");
    }

    @Test
    void aRequestHasUpToFiveThousandGamesInTwoMebibytes() {
        var row = "2024-03-05," + " ".repeat(400) + "100,90\n";

        club.sheet("", "date,Sara,Juan\n" + "2024-03-05,1,2\n".repeat(5_001)).refused(400, "invalid-request", "5,000");
        club.sheet("", "date,Sara,Juan\n" + row.repeat(5_100)).refused(413, "too-large", "2,048 KiB");
        assertThat(club.sheet("", "date,Sara,Juan\n" + row.repeat(5_000)).at("/added"))
                .isEqualTo("5000");

        var lines = club.api
                .with("Accept", "text/csv")
                .get(club.path + "/results")
                .expect(200)
                .text()
                .lines()
                .toList();
        assertThat(lines).hasSize(10_001).doesNotHaveDuplicates();
        assertThat(club.standings("", "played")).containsExactly("1 Sara 5000", "2 Juan 5000");
    }
}
