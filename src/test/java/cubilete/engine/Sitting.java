package cubilete.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import cubilete.dice.Dice;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/**
 * A game under test, with its log. Each call is one request.
 *
 * @param <G> the game
 */
public class Sitting<G extends Game<G>> {

    public static final Settings LOBBY = settings(true, Settings.Order.AS_LISTED, Settings.DicePolicy.ANY);
    public static final Settings SERVER_DICE = settings(false, Settings.Order.AS_LISTED, Settings.DicePolicy.SERVER);

    private final Dice dice;
    private final Computer<G> computer;
    private final List<Entry> log = new ArrayList<>();
    private List<Event> events = List.of();
    private G game;

    public Sitting(G game, Dice dice, Computer<G> computer) {
        this.game = game;
        this.dice = dice;
        this.computer = computer;
        request(play -> {});
    }

    public static Settings settings(boolean lobby, Settings.Order order, Settings.DicePolicy dicePolicy) {
        var waits = lobby ? Settings.Lobby.UNTIL_STARTED : Settings.Lobby.NONE;
        return new Settings(waits, Settings.MAX_PLAYERS, order, Settings.Access.OPEN, dicePolicy, false, null, true);
    }

    public static Refusal assertRefused(ErrorCode code, ThrowingCallable request) {
        var refusal = catchThrowableOfType(Refusal.class, request);
        assertThat(refusal).as("a refusal").isNotNull();
        assertThat(refusal.code()).as(refusal.getMessage()).isEqualTo(code);
        return refusal;
    }

    public static void assertInvalid(String field, ThrowingCallable request) {
        assertThat(assertRefused(ErrorCode.INVALID_REQUEST, request).faults())
                .extracting(Refusal.Fault::field)
                .containsExactly(field);
    }

    public final void ask(Command... commands) {
        request(play -> Stream.of(commands).forEach(play::apply));
    }

    public final void seat(String... names) {
        Stream.of(names).map(Command.Join::person).forEach(this::ask);
    }

    public final void start() {
        ask(new Command.Start());
    }

    public final void resign(String player) {
        ask(new Command.Resign(player));
    }

    public final void timeOut() {
        ask(new Command.TimeOut());
    }

    public final void undo() {
        request(play -> play.undo(history()));
    }

    /** A play that carries on from here, and is not recorded. */
    public final Play<G> play() {
        return new Play<>(game, log.size(), dice, computer);
    }

    public final G game() {
        return game;
    }

    public final Table table() {
        return game.table();
    }

    public final String inTurn() {
        return table().current().name();
    }

    public final History history() {
        return new History(List.copyOf(log));
    }

    /** What the last request caused. */
    public final List<Event> events() {
        return events;
    }

    public final <E extends Event> List<E> events(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public final void assertEnded(EndReason reason, String... winners) {
        assertThat(table().result()).isEqualTo(new Event.Finished(reason, List.of(winners)));
    }

    private void request(Consumer<Play<G>> request) {
        var play = play();
        request.accept(play);
        play.moments().forEach(moment -> log.add(moment.entry()));
        events = play.moments().stream().map(Play.Moment::event).toList();
        game = play.game();
    }
}
