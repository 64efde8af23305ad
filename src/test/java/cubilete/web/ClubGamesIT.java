package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A club's games, in its lists and at the table. */
@ExtendWith(Stage.Shared.class)
class ClubGamesIT {

    @Test
    void turnsAndInvitationsComeAndGoLive(Stage stage) {
        var club = new Clubhouse(stage, "Live", "Juan", "Ana");
        try (var juan = club.visitor("Juan")) {
            assertThat(juan.page.getByText("Nothing waits for you.")).isVisible();
            var game = club.create("Sara", "generala", "'players': ['Ana', 'Juan'], 'turnSeconds': 600");
            assertThat(juan.find(".others .state")).hasText("Ana to play");
            club.playTurn(game, "Ana");
            club.create("Ana", "oca", "'invite': ['Juan']");
            club.create("Ana", "oca", "'lobby': true, 'rated': false");
            assertThat(juan.find(".turns .clock")).isVisible();
            assertThat(juan.find(".invitations li")).containsText("Oca");
            assertThat(juan.find(".all li")).hasCount(3);
            assertThat(juan.page).hasTitle("(2) Your turn · Live · Cubilete");
            juan.inspect(".open-tables");

            juan.tap(juan.find(".brand"));
            assertThat(juan.find(".clubs .state")).hasText("Your turn in 1 game · 1 invitation");
            juan.inspect(".clubs");
            juan.tap(juan.find(".clubs li a"));
            juan.tap(juan.find(".invitations a"));
            juan.inspect(".lobby .callout");
            juan.tap(juan.button("Decline"));
            assertThat(juan.page).hasTitle("(1) Your turn · Live · Cubilete");
            club.playTurn(game, "Juan");
            assertThat(juan.page.getByText("Nothing waits for you.")).isVisible();

            juan.tap(juan.find(".open-tables a:has-text('Friendly')"));
            juan.press("Take a seat");
            assertThat(juan.find(".seats li")).hasText(new String[] {"AnaHost", "JuanYou"});
        }
    }

    @Test
    void twoWhoSeekMeetPlayAndAgreeOnARematch(Stage stage) {
        var club = new Clubhouse(stage, "Seekers", "Juan", "Ana");
        try (var juan = club.visitor("Juan");
                var ana = club.visitor("Ana")) {
            seek(juan);
            assertThat(juan.page.getByText("The game starts when 2 players are seated."))
                    .isVisible();
            seek(ana);
            assertThat(ana.path()).isEqualTo(juan.path());
            for (int turn = 0; turn < 2; turn++) {
                var player = ana.game().at("/turn/player").equals("Ana") ? ana : juan;
                player.catchUp();
                assertThat(player.button("Delete the game")).isHidden();
                player.playGeneralaTurn();
            }
            juan.catchUp();
            juan.tap(juan.button("Rematch"));
            assertThat(juan.find(".seats li")).hasText(new String[] {"JuanHostYou", "AnaInvited"});
            ana.tap(ana.button("Accept the rematch"));
            assertThat(ana.find(".turn-line")).isVisible();
            assertThat(ana.find(".turn-line .tag")).isHidden();
            assertThat(ana.path()).isEqualTo(juan.path());
        }
    }

    private static void seek(Visitor member) {
        member.tap(member.link("New game"));
        member.field("Seek").check();
        member.press("Seek a game");
    }

    @Test
    void aDoubleTapOpensOneTable(Stage stage) {
        var club = new Clubhouse(stage, "Taps");
        try (var sara = club.visitor("Sara")) {
            sara.tap(sara.link("New game"));
            sara.field("Oca").check();
            sara.doubleTap(sara.button("Open a table"));
            sara.press("Add a computer");
            sara.press("Start the game");
            sara.press("Throw");
            sara.tap(sara.link("Taps"));
            assertThat(sara.find(".all .state")).hasText("Under way");
        }
    }

    @Test
    void aGamesLinkFindsItsClubAmongSeveralAndOthersOnlyWatch(Stage stage) {
        var other = new Clubhouse(stage, "Twins", "Juan");
        var club = new Clubhouse(stage, "Twins", "Juan");
        var game = club.create("Sara", "generala", "'lobby': true");
        try (var juan = other.visitor("Juan")) {
            juan.open(game);
            assertThat(juan.find(".club-bar .callout")).containsText("Only the club’s members play here");
            assertThat(juan.find(".lobby button")).hasText("Copy");
            assertThat(juan.page.content()).doesNotContain(club.id);
            juan.inspect(".club-bar");

            club.signIn(juan, "Juan");
            juan.page.reload();
            assertThat(juan.link("Twins")).hasAttribute("href", "#" + club.path);
            juan.press("Take a seat");
            club.as("Sara").post(game + "/resign", "{'player': 'Juan'}").expect(200);
            assertThat(juan.find(".removed")).isVisible();
        }
    }

    @Test
    void anOrganiserKeepsAScorepadForOthersAndAloneMendsIt(Stage stage) {
        var club = new Clubhouse(stage, "Pad", "Juan", "Ana");
        try (var sara = club.visitor("Sara");
                var juan = club.visitor("Juan")) {
            sara.tap(sara.link("New game"));
            sara.field("Scorepad").check();
            sara.field("Ana").check();
            sara.field("Juan").check();
            sara.press("Start the game");
            sara.field("Play for whoever is in turn").uncheck();
            assertThat(sara.find(".turn-line")).containsText("Ana to playWatching");
            assertThat(sara.find(".offer:enabled")).hasCount(0);

            sara.field("Play for whoever is in turn").check();
            sara.tap(sara.find(".offer").first());
            sara.find("dialog input[value='3']").check();
            sara.press("Write it");
            assertThat(sara.find("[role=log]")).containsText("Ana writes 3 in Ones. (by Sara)");
            sara.inspect(".faces");

            juan.open(sara.path());
            assertThat(juan.find(".turn-line h2")).hasText("Your turn");
            assertThat(juan.find(".undo, .written, .club-bar input")).hasCount(0);
            sara.tap(sara.find(".written"));
            sara.find("dialog input[value='4']").check();
            sara.press("Correct it");
            sara.press("Undo");
            assertThat(sara.game().at("/players/0/total")).isEqualTo("3");

            sara.confirm("Delete the game");
            assertThat(sara.page.getByText("No games yet.")).isVisible();
            assertThat(juan.page.getByText("There is no such game.")).isVisible();
        }
    }

    @Test
    void whatAnOrganiserChoseIsNotThePlayersSkill(Stage stage) {
        var club = new Clubhouse(stage, "Proxy", "Juan");
        try (var sara = club.visitor("Sara")) {
            sara.open(club.start("Juan", "Sara"));
            assertThat(sara.find("#next-step")).hasAttribute("aria-disabled", "true");
            sara.field("Play for whoever is in turn").check();
            sara.playGeneralaTurn();
            sara.playGeneralaTurn();
            assertThat(sara.find(".shares").first()).containsText(Pattern.compile("No decisions to judge.*Organiser"));
            assertThat(sara.find(".shares").last()).not().containsText("Organiser");
        }
    }

    @Test
    void aRenamedMemberKeepsTheirSeatsAndInvitations(Stage stage) {
        var club = new Clubhouse(stage, "Renamed", "Juan");
        var game = club.start("Juan", "Sara");
        club.create("Sara", "oca", "'invite': ['Juan']");
        try (var juan = club.visitor("Juan")) {
            juan.tap(juan.link("You"));
            juan.field("Name").fill("Juancho");
            juan.tap(juan.button("Rename"));
            assertThat(juan.find(".member-head")).hasText("JuanchoYou");
            juan.tap(juan.link("Games"));
            juan.tap(juan.find(".invitations a"));
            juan.press("Accept");
            assertThat(juan.find(".turn-line")).isVisible();
            assertThat(juan.find(".turn-line .tag")).isHidden();
            juan.open(game);
            juan.playGeneralaTurn();
        }
    }

    @Test
    void aRevokedPhoneIsToldAndComesBackWithACode(Stage stage) {
        var club = new Clubhouse(stage, "Revoked", "Juan");
        var game = club.start("Juan", "Sara");
        try (var juan = club.visitor("Juan")) {
            juan.open(game);
            var code = club.code("Juan", true).at("/code");
            juan.tap(juan.find("#next-step"));
            assertThat(juan.find(".notice")).containsText("signed out of the club");
            assertThat(juan.find(".turn-line .tag")).hasText("Watching");
            juan.inspect(".club-bar .callout");
            juan.tap(juan.link("Enter a code"));
            juan.field("Code").fill(code);
            juan.tap(juan.button("Use the code"));
            juan.tap(juan.find(".turns a"));
            juan.playGeneralaTurn();
        }
    }

    @Test
    void anErasedMembersNameLeavesAnOpenPage(Stage stage) {
        var club = new Clubhouse(stage, "Erased", "Juan", "Wilhelmina");
        var game = club.create("Sara", "generala", "'players': ['Wilhelmina', 'Juan', 'Sara']");
        club.playTurn(game, "Wilhelmina");
        try (var juan = club.visitor("Juan")) {
            juan.open(game);
            assertThat(juan.find("[role=log]")).containsText("Wilhelmina throws");
            club.as("Sara").delete(club.pathOf("Wilhelmina")).expect(204);
            assertThat(juan.find("[role=log]")).containsText("A member was erased");
            assertThat(juan.page.content()).doesNotContain("Wilhelmina");
            assertThat((String) juan.page.evaluate("JSON.stringify(localStorage)"))
                    .doesNotContain("Wilhelmina");
            juan.playGeneralaTurn();
        }
    }
}
