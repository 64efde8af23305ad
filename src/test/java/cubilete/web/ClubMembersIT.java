package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Running a club. */
@ExtendWith(Stage.Shared.class)
class ClubMembersIT {

    private static final String NAMES = "Names, one on each line";

    @Test
    void aRosterIsAddedWholeOrNotAtAllAndItsCodesAreKeptUntilCleared(Stage stage) throws Exception {
        var club = new Clubhouse(stage, "Class", "Juan");
        try (var sara = club.visitor("Sara")) {
            sara.tap(sara.link("Members"));
            sara.field(NAMES).fill("Juan\nLucía\njuan");
            sara.tap(sara.button("Add and get codes"));
            assertThat(sara.find(".fault")).containsText("Nobody was added.");
            assertThat(sara.find(".fault")).containsText("juan is listed twice.");
            assertThat(sara.field(NAMES)).hasValue("Juan\nLucía\njuan");

            sara.field(NAMES).fill("Lucía\n\n =1+1 \nJuan");
            sara.tap(sara.button("Add and get codes"));
            assertThat(sara.find(".codes bdi")).hasText(new String[] {"Lucía", "=1+1"});
            assertThat(sara.find(".remarks")).hasText("Members already: Juan.");

            var fromAMac = new FilePayload("class.csv", "text/csv", "nº;chicos\n1;Inés\n".getBytes("x-MacRoman"));
            sara.find("[type=file]").setInputFiles(fromAMac);
            assertThat(sara.find(".fault")).containsText("how it was saved");
            sara.find(".newcomers select").selectOption("windows-1252");
            assertThat(sara.find(".fault")).containsText("The file begins “n¼;chicos”");
            sara.field("The heading of the names, if it is an unusual one").fill("Chicos");
            assertThat(sara.find(".preview li")).hasText("InŽs");
            sara.find(".newcomers select").selectOption("macintosh");
            assertThat(sara.find(".preview li")).hasText("Inés");
            sara.inspect(".newcomers select");
            sara.tap(sara.button("Add and get codes"));
            assertThat(sara.find(".members bdi")).hasText(new String[] {"Sara", "Juan", "Lucía", "=1+1", "Inés"});

            sara.page.reload();
            var code = sara.find(".codes .code").first().textContent();
            sara.tap(sara.button("QR code and link for Inés"));
            assertThat(sara.scan()).endsWith(club.path + "/code/" + code);
            sara.inspect(".codes");
            var file = sara.page.waitForDownload(() -> sara.tap(sara.button("Download as CSV")));
            assertThat(Files.readString(file.path())).hasLineCount(4).contains("\"Inés\",\"" + code, "\"'=1+1\"");
            sara.confirm("Clear the list");
            assertThat(sara.find(".codes")).isHidden();
            stage.api()
                    .post(club.path + "/tokens", "{'code': '%s'}".formatted(code))
                    .expect(200);
        }
    }

    @Test
    void anOrganiserRenamesPromotesSignsOutAndErases(Stage stage) {
        var club = new Clubhouse(stage, "Family", "Juan");
        try (var sara = club.visitor("Sara");
                var juan = club.visitor("Juan")) {
            juan.tap(juan.link("Members"));
            assertThat(juan.find(".members li")).hasText(new String[] {"SaraOrganiser", "JuanYou"});
            assertThat(juan.field(NAMES)).isHidden();

            sara.tap(sara.link("Members"));
            sara.tap(sara.link("Juan"));
            sara.field("Name").fill("Juanito");
            sara.tap(sara.button("Rename"));
            sara.confirm("Make organiser");
            assertThat(juan.find(".members li").last()).hasText("JuanitoOrganiserYou");
            assertThat(juan.field(NAMES)).isVisible();

            sara.confirm("Code for a lost phone");
            sara.inspect(".handout path[d]");
            assertThat(juan.find(".callout")).containsText("This browser is signed out of the club");
            assertThat(juan.field(NAMES)).isHidden();

            sara.tap(sara.button("Erase the member"));
            sara.inspect("dialog");
            sara.tap(sara.button("Cancel"));
            stage.api().get(club.pathOf("Juan")).expect(200);
            sara.confirm("Erase the member");
            assertThat(sara.find(".members li")).hasText("SaraOrganiserYou");
        }
    }

    @Test
    void aMemberRenamesThemselfAndLeavesButTheLastOrganiserStays(Stage stage) {
        var club = new Clubhouse(stage, "Family", "Juan");
        try (var sara = club.visitor("Sara");
                var juan = club.visitor("Juan")) {
            juan.tap(juan.link("You"));
            juan.field("Name").fill("Sara");
            juan.tap(juan.button("Rename"));
            assertThat(juan.field("Name")).hasAttribute("aria-invalid", "true");
            juan.field("Name").fill("Juancho");
            juan.tap(juan.button("Rename"));
            assertThat(juan.find(".member-head")).hasText("JuanchoYou");
            assertThat(juan.button("Make organiser")).isHidden();
            juan.confirm("Leave the club");
            assertThat(juan.find(".clubs h2")).hasText("Clubs");
            stage.api().get(club.pathOf("Juan")).expect(404);

            sara.tap(sara.link("You"));
            sara.confirm("Leave the club");
            assertThat(sara.find(".fault")).hasText("A club needs an organiser. Make someone else one first.");
        }
    }

    @Test
    void anOrganiserRenamesTheClubAndDeletesItUnderItsMembers(Stage stage) {
        var club = new Clubhouse(stage, "Brief", "Juan");
        try (var sara = club.visitor("Sara");
                var juan = club.visitor("Juan")) {
            juan.tap(juan.link("Club"));
            assertThat(juan.find(".club-rules")).containsText("Rounds: 1");
            assertThat(juan.find(".settings")).isHidden();

            sara.tap(sara.link("Club"));
            sara.field("Name of the club").fill("Briefer");
            sara.tap(sara.button("Save"));
            assertThat(sara.find("h1")).hasText("Briefer");
            sara.confirm("Delete the club");
            assertThat(sara.find(".clubs h2")).hasText("Clubs");

            assertThat(juan.page.getByText("There is no such club.")).isVisible();
            juan.tap(juan.link("All games"));
            assertThat(juan.find(".clubs h2")).hasText("Clubs");
        }
    }

    @Test
    void inALargeClubAMemberIsFoundByName(Stage stage) {
        var club = new Clubhouse(stage, "Large");
        var names = IntStream.range(0, 120).mapToObj("'Pupil %d'"::formatted).collect(Collectors.joining(","));
        club.as("Sara")
                .post(club.path + "/roster", "{'names': [%s]}".formatted(names))
                .expect(200);
        try (var sara = club.visitor("Sara")) {
            sara.tap(sara.link("Members"));
            sara.tap(sara.button("Show more"));
            assertThat(sara.find(".members li")).hasCount(100);
            sara.field("A member’s whole name").fill("pupil 118");
            sara.tap(sara.button("Find"));
            assertThat(sara.find(".member-head")).hasText("Pupil 118");

            sara.page.navigate("/#" + club.path + "/new");
            sara.field("A member’s whole name").fill("Pupil 119");
            sara.tap(sara.button("Find"));
            sara.press("Send the invitation");
            assertThat(sara.game().at("/invited")).isEqualTo("['Pupil 119']");
        }
    }
}
