package cubilete.engine;

import static cubilete.engine.Sitting.assertInvalid;
import static cubilete.engine.Sitting.assertRefused;
import static cubilete.oca.rules.OcaPreset.BASIC;
import static cubilete.oca.rules.OcaPreset.CLASSIC;
import static cubilete.oca.rules.OcaSitting.on;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.error.ErrorCode;
import cubilete.oca.rules.OcaSitting;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JoiningTest {

    private final OcaSitting lobby = on(Sitting.LOBBY, BASIC.board());

    @Test
    void aLobbyWaitsForTheStart() {
        assertRefused(ErrorCode.NOT_ENOUGH_PLAYERS, lobby::start);
        assertRefused(ErrorCode.GAME_NOT_STARTED, lobby.with("Sara", 0)::roll);
        lobby.start();
        assertThat(lobby.inTurn()).isEqualTo("Sara");
        assertRefused(ErrorCode.GAME_STARTED, lobby::start);
    }

    @Test
    void withoutALobbyTheFirstMoveStartsTheGame() {
        assertThat(on(BASIC).with("Sara", 0).roll().events()).startsWith(new Event.Started(List.of("Sara")));
    }

    @Test
    void aFirstMoveStandsEvenIfTheStartEndsTheGame() {
        on(CLASSIC).with("Sara", 31).with("Juan", 52).roll().assertEnded(EndReason.ALL_TRAPPED);
    }

    @Test
    void theOrderIsDrawnOnceEveryNameIsIn() {
        var game = new OcaSitting(
                Sitting.settings(true, Settings.Order.DRAWN, Settings.DicePolicy.ANY), BASIC.board(), Seed.of("año"));
        game.seat("A", "B", "C", "D", "E", "F", "G");
        game.start();
        assertThat(game.table().names()).containsExactly("G", "A", "B", "D", "F", "C", "E");
        assertThat(game.table().host()).map(Player::name).contains("A");
    }

    @Test
    void aNameIsUniqueAndIsKnownInAnyCase() {
        var game = on(BASIC).with("María", 0);
        assertRefused(ErrorCode.PLAYER_EXISTS, () -> game.seat("MARÍA"));
        assertRefused(ErrorCode.UNKNOWN_PLAYER, () -> game.move("Ana"));
        assertThat(game.move("maría", 1, 1).squareOf("María")).isEqualTo(2);
    }

    @Test
    void aNameIsTrimmedAndNormalised() {
        assertThat(Names.clean("name", "  Mari\u0301a José\n")).isEqualTo("María José");
    }

    @Test
    void aNameHas1To40CharactersAndNoControls() {
        assertThat(Names.clean("name", "🎲".repeat(40))).isEqualTo("🎲".repeat(40));
        for (var name : List.of(" ", "x".repeat(41), "Sa\nra")) {
            assertInvalid("name", () -> Names.clean("name", name));
        }
    }

    @Test
    void aTableSeatsTwenty() {
        IntStream.range(0, 20).forEach(seat -> lobby.seat("Player " + seat));
        assertRefused(ErrorCode.GAME_FULL, () -> lobby.seat("Sara"));
    }

    @Test
    void computerPlayersAreNamedAfterTheirLevel() {
        lobby.ask(Command.Join.computer(BotLevel.EASY), Command.Join.computer(BotLevel.EASY));
        assertThat(lobby.table().names()).containsExactly("Easy bot", "Easy bot 2");
    }

    @Test
    void onlyPeopleJoinLateAndOnlyInFreeOrder() {
        var free = on(BASIC).with("Sara", 0).roll().with("Juan", 0);
        assertThat(free.inTurn()).isEqualTo("Juan");
        assertRefused(ErrorCode.GAME_STARTED, () -> free.ask(Command.Join.computer(BotLevel.EASY)));
        assertRefused(
                ErrorCode.GAME_STARTED,
                () -> on(CLASSIC).with("Sara", 0).roll(1, 1).seat("Juan"));
    }

    @Test
    void theHostIsTheFirstPersonStillSeated() {
        lobby.ask(Command.Join.computer(BotLevel.EASY));
        lobby.seat("Sara", "Juan");
        assertThat(lobby.table().host()).map(Player::name).contains("Sara");
        lobby.resign("Sara");
        assertThat(lobby.table().host()).map(Player::name).contains("Juan");
    }
}
