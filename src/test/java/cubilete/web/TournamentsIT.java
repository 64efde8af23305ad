package cubilete.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Stage.Shared.class)
class TournamentsIT {

    private static final String MARKUP = "<img src=x onerror=alert(1)><b>J</b>";
    private static final String WIDE = "W".repeat(40);

    @Test
    void theFormShowsFaultsAtTheirFieldsAndSendsEverySetting(Stage stage) {
        var club = new Clubhouse(stage, "Form", MARKUP, WIDE);
        try (var sara = club.visitor("Sara")) {
            sara.tap(sara.link("Tournaments"));
            sara.tap(sara.link("New tournament"));
            sara.field("Name of the tournament").fill(MARKUP);
            sara.find("select:has([value=points])").selectOption("points");
            sara.field("Oca").check();
            sara.find("select:has([value=server])").selectOption("server");
            sara.find("select:has([value='300'])").selectOption("300");
            sara.field("Start each round when the one before ends").check();
            sara.field("All of these").check();
            sara.field("Rounds").fill("99");
            sara.tap(sara.button("Create the tournament"));
            assertThat(sara.field("Rounds")).hasAccessibleDescription("Enter a whole number from 1 to 20.");
            sara.field("Rounds").fill("2");
            sara.field("Table size").fill("3");
            var finalists = sara.field("Players in the final (0 for none)");
            finalists.fill("4");
            sara.tap(sara.button("Create the tournament"));
            assertThat(finalists).hasAttribute("aria-invalid", "true");
            sara.inspect(".fault");
            finalists.fill("2");
            sara.tap(sara.button("Create the tournament"));

            assertThat(sara.find(".entrants li")).hasCount(3);
            assertThat(sara.find(".tournament"))
                    .containsText("Oca · 2 rounds at tables of 3 · A final of 2 · The service’s dice · 5 min a turn"
                            + " · Rounds start by themselves");
            sara.confirm("Delete the tournament");
            assertThat(sara.page.getByText("No tournaments yet.")).isVisible();
        }
    }

    @Test
    void namesStayTextAndEveryScreenIsAccessibleAndFitsAPhone(Stage stage) {
        var club = new Clubhouse(stage, "Names", MARKUP, WIDE);
        var path = create(club, "'name': '%s', 'dicePolicy': 'any'".formatted(MARKUP), "Sara", MARKUP, WIDE);
        club.as("Sara").post(path + "/next").expect(200);
        try (var sara = club.visitor("Sara")) {
            assertThat(sara.find(".tournaments strong")).hasText(MARKUP);
            sara.inspect(".tournaments");
            sara.tap(sara.find(".tournaments a"));
            assertThat(sara.find(".opponents")).containsText(MARKUP);
            assertThat(sara.find(".in-turn")).hasCount(1);
            assertThat(sara.find("main img, main b")).hasCount(0);
            sara.inspect(".qr-code path[d]");

            sara.tap(sara.link("Go to your game"));
            assertThat(sara.find(".club-bar .tag")).hasText("Table 1");
            // Now the page has to find the tournament.
            sara.page.reload();
            assertThat(sara.find(".club-bar a")).hasText(MARKUP);
            assertThat(sara.button("Delete the game")).isHidden();
            sara.tap(sara.find(".club-bar a"));
            sara.tap(sara.link("Board for a projector"));
            assertThat(sara.find("h1")).hasText(MARKUP);
            assertThat(sara.find(".table-card")).containsText(MARKUP);
            assertThat(sara.find("main img, main b")).hasCount(0);
            sara.inspect(".projector .qr-code path[d]");
        }
    }

    @Test
    void aPlayerEntersFollowsRoundsThatStartThemselvesAndWithdrawsInSpanish(Stage stage) {
        var club = new Clubhouse(stage, "Copa", "Juan", "Ana");
        var path = create(club, "'name': 'Viernes', 'autoNext': true, 'dicePolicy': 'server'", "Sara", "Ana");
        try (var juan = club.visitor("Juan", "es-AR")) {
            juan.tap(juan.find(".tournaments a"));
            juan.tap(juan.button("Inscribirme"));
            assertThat(juan.find(".callout")).containsText("Ya estás dentro.");
            assertThat(juan.find(".desk")).isHidden();
            club.as("Sara").post(path + "/next").expect(200);
            juan.tap(juan.link("Ir a tu partida"));
            var first = juan.path();
            while (juan.isPlaying()) {
                var player = juan.game().at("/turn/player");
                if (player.equals("Juan")) {
                    juan.catchUp();
                    juan.playGeneralaTurn();
                } else {
                    club.playTurn(first, player);
                }
            }
            assertThat(juan.find(".your-table")).containsText("Ronda 2 de 3");
            juan.inspect(".ending");
            juan.tap(juan.link("Ir a tu partida"));
            assertThat(juan.find(".turn-line")).isVisible();
            assertThat(juan.path()).isNotEqualTo(first);

            juan.tap(juan.link("Viernes"));
            juan.confirm("Retirarme");
            assertThat(juan.find(".mine .tag")).hasText("Baja");
            assertThat(juan.find(".your-table")).isHidden();
            club.as("Sara").delete(path).expect(204);
            assertThat(juan.page.getByText("Ese torneo no existe.")).isVisible();
        }
    }

    @Test
    void theRealDiceOfOcaAreTappedInByAnOrganiserAndByAPlayer(Stage stage) {
        var club = new Clubhouse(stage, "Geese", "Juan", "Ana");
        var path = create(club, "'name': 'Race', 'game': 'oca', 'dicePolicy': 'any'", "Juan", "Ana");
        try (var sara = club.visitor("Sara")) {
            sara.page.navigate("/#" + path);
            sara.tap(sara.button("Start round 1"));
            sara.tap(sara.link("Enter the dice: Table 1"));
            var first = sara.game().at("/turn/player");
            sara.tap(sara.button("Enter a 6"));
            assertThat(sara.button("Move")).isDisabled();
            sara.tap(sara.button("Remove die 1: 6"));
            move(sara, 1, 2);
            assertThat(sara.find("[role=log]")).containsText(first + " moves to 3.");
            sara.inspect(".faces");

            var second = sara.game().at("/turn/player");
            try (var player = club.visitor(second)) {
                player.tap(player.find(".turns a"));
                move(player, 2, 2);
                assertThat(player.find(".faces")).isHidden();
            }
            assertThat(sara.find("[role=log]")).containsText(second + " moves to 4.");
        }
    }

    @Test
    void onceItHasStartedOnlyThoseWhoLeftMayEnterThemselves(Stage stage) {
        var club = new Clubhouse(stage, "Closed", "Juan", "Ana", "Luis", "Eva");
        var path = create(club, "'name': 'Duel'", "Juan", "Ana", "Luis");
        try (var luis = club.visitor("Luis");
                var eva = club.visitor("Eva")) {
            luis.page.navigate("/#" + path);
            luis.confirm("Withdraw myself");
            assertThat(luis.button("Enter again")).isVisible();
            club.as("Sara").post(path + "/next").expect(200);
            eva.page.navigate("/#" + path);
            assertThat(eva.find(".callout")).hasText("To play, ask an organiser to enter you.");
            luis.tap(luis.button("Enter again"));
            assertThat(luis.find(".callout")).containsText("You are in, from the next round.");
        }
    }

    @Test
    void aTableOfAnEarlierRoundCanBeCorrectedOrUndone(Stage stage) {
        var club = new Clubhouse(stage, "Past", "Juan", "Ana");
        var path = create(club, "'name': 'Duel', 'dicePolicy': 'any'", "Juan", "Ana");
        var game =
                "/generala/" + club.as("Sara").post(path + "/next").expect(200).at("/schedule/0/tables/0/gameId");
        for (int turn = 0; turn < 2; turn++) {
            var player = stage.api().get(game).at("/turn/player");
            club.as(player)
                    .post(game + "/score", "{'box': 'sixes', 'points': 12}")
                    .expect(200);
        }
        try (var sara = club.visitor("Sara")) {
            sara.page.navigate("/#" + path);
            assertThat(sara.button("Start round 2")).isVisible();
            sara.tap(sara.link("Correct scores: Table 1"));
            club.as("Sara").post(path + "/next").expect(200);
            assertThat(sara.find(".next-table")).containsText("Round 2 of 3");
            assertThat(sara.button("Undo")).isEnabled();

            sara.tap(sara.find(".written[aria-label*='Ana']"));
            sara.tap(sara.find("dialog input[value='18']"));
            sara.play(() -> sara.tap(sara.find("dialog .primary")));
            sara.tap(sara.link("Back to the tournament"));
            sara.find(".tables select").selectOption("Round 1 of 3");
            assertThat(sara.find(".table-card li")).hasText(new String[] {"1.Ana18", "2.Juan12"});
            assertThat(sara.find(".standings .ranks")).hasText(new String[] {"1.00", "0.00"});
        }
    }

    @Test
    void theBoardTurnsItsPagesForACrowd(Stage stage) {
        var club = new Clubhouse(stage, "Crowd");
        var names = IntStream.range(0, 200).mapToObj(number -> "Peña " + number).toArray(String[]::new);
        club.as("Sara")
                .post(club.path + "/roster", "{'names': %s}".formatted(listOf(names)))
                .expect(200);
        var path = create(club, "'name': 'Open'", names);
        club.as("Sara").post(path + "/next").expect(200);
        try (var wall = stage.visitor()) {
            wall.page.clock().install();
            wall.page.setViewportSize(1280, 720);
            wall.page.navigate("/#" + path + "/board");
            assertThat(wall.find(".table-card")).hasCount(50);
            assertThat(wall.find(".standings")).containsText("And 160 more.");
            assertThat(wall.page.evaluate("document.documentElement.scrollHeight"))
                    .isEqualTo(720);
            assertThat(wall.find(".pane.tables").evaluate("pane => pane.scrollHeight > pane.clientHeight"))
                    .isEqualTo(true);
            for (var card :
                    wall.find(".table-card:is(:nth-child(30), :last-child)").all()) {
                turnUntilSeen(wall, card);
            }
            turnUntilSeen(wall, wall.find(".table-card").first());

            wall.page.setViewportSize(360, 740);
            wall.tap(wall.link("Open"));
            assertThat(wall.find(".tournament .table-card")).hasCount(24);
            wall.tap(wall.find(".tables > button"));
            assertThat(wall.find(".table-card")).hasCount(48);
        }
    }

    private static void move(Visitor visitor, int first, int second) {
        visitor.tap(visitor.button("Enter a " + first));
        visitor.tap(visitor.button("Enter a " + second));
        visitor.press("Move");
    }

    private static void turnUntilSeen(Visitor wall, Locator card) {
        int turns = 0;
        while (!wall.sees(card.locator("ul"))) {
            assertThat(++turns).as("turns of the page").isLessThan(30);
            wall.page.clock().fastForward(8000);
        }
    }

    private static String create(Clubhouse club, String fields, String... players) {
        var path = club.path + "/tournaments";
        var body = "{%s, 'players': %s}".formatted(fields, listOf(players));
        return path + "/" + club.as("Sara").post(path, body).expect(201).at("/id");
    }

    private static String listOf(String... names) {
        return Stream.of(names).collect(joining("', '", "['", "']"));
    }
}
