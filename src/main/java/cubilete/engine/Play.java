package cubilete.engine;

import static java.util.Objects.requireNonNullElse;

import cubilete.dice.Dice;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * What one request does to a game: its commands, and the computer's turns that follow each.
 *
 * @param <G> the game
 */
public final class Play<G extends Game<G>> {

    public static final int MAX_EVENTS = 20_000;

    /**
     * A new entry of the log, with the state that it left.
     *
     * @param <G> the game
     */
    public record Moment<G>(Entry entry, G game) {

        public Event event() {
            return entry.event();
        }
    }

    private final G before;
    private final int versionBefore;
    private final Dice dice;
    private final Computer<G> computer;
    private final List<Moment<G>> moments = new ArrayList<>();

    /** Carries on a game whose last event is number {@code version}; at 0 the game is created. */
    public Play(G game, int version, Dice dice, Computer<G> computer) {
        this.before = game;
        this.versionBefore = version;
        this.dice = dice;
        this.computer = computer;
        if (version == 0) {
            add(new Event.Created());
        }
    }

    public G game() {
        return moments.isEmpty() ? before : moments.get(moments.size() - 1).game();
    }

    public int version() {
        return versionBefore + moments.size();
    }

    /** A view, which grows with the play. */
    public List<Moment<G>> moments() {
        return Collections.unmodifiableList(moments);
    }

    /** Applies a command whole or, if it is refused, not at all. Returns what it caused. */
    public List<Moment<G>> apply(Command command) {
        int mark = moments.size();
        try {
            if (command instanceof Command.Move && game().table().awaitsComputer()) {
                throw ErrorCode.NOT_YOUR_TURN.because(
                        "rule.computer-plays",
                        "current",
                        game().table().current().name());
            } else if (command instanceof Command.Move move && game().table().startsOnFirstMove()) {
                startAndMove(move);
            } else {
                perform(command);
            }
        } catch (Refusal refusal) {
            moments.subList(mark, moments.size()).clear();
            throw refusal;
        }
        return List.copyOf(moments.subList(mark, moments.size()));
    }

    /** Takes back the last request that moved. The log must be the one that this play started from. */
    public void undo(History history) {
        var undone = history.undo(game().table());
        if (hasRoomFor(1)) {
            var entry = next(undone);
            moments.add(new Moment<>(entry, history.with(entry).replay(game())));
        } else if (game().table().status() == Status.FINISHED) {
            throw ErrorCode.NOTHING_TO_UNDO.because("rule.no-room-to-undo");
        } else {
            endAtLimit();
        }
    }

    /** Notes that the log has been rewritten. No limit on events stands in its way. */
    public void anonymised(String player) {
        add(new Event.Anonymised(player));
    }

    private void startAndMove(Command.Move move) {
        var name = move.player();
        if (name != null) {
            // At an empty table too, the name is what the caller needs to hear about.
            game().table().player(name);
        }
        if (game().table().settings().hasFairDice() && game().table().host().isPresent()) {
            rehearse(move);
        }
        perform(new Command.Start());
        // The start alone may end the game: computer players win it, or every piece stands in a trap. Or it may pause.
        if (game().table().isPlaying() && !game().table().awaitsComputer()) {
            perform(move);
        }
    }

    /** Refuses a first move before the start, since a refusal after it would take back the draw and the computer's throws. */
    private void rehearse(Command.Move move) {
        var table = game().table();
        boolean hasRivals = table.players().stream().filter(Player::isPerson).count() > 1;
        if (move.player() != null
                && hasRivals
                && !game().freeOrder()
                && table.settings().order() == Settings.Order.DRAWN) {
            throw ErrorCode.GAME_NOT_STARTED.because("rule.not-started");
        }
        var peopleFirst = table.players().stream()
                .sorted(Comparator.comparing(player -> !player.isPerson()))
                .map(Player::name);
        game().evolve(new Event.Started(peopleFirst.toList())).decide(move, occasion -> faces -> 1);
    }

    private void perform(Command command) {
        if (!(command instanceof Command.Resume)) {
            decideAndEvolve(command);
        }
        while (game().table().awaitsComputer()) {
            var player = game().table().current();
            var move = computer.choose(game(), requireNonNullElse(player.bot(), BotLevel.EASY));
            if (move == null) {
                return;
            }
            decideAndEvolve(move);
        }
    }

    private void decideAndEvolve(Command command) {
        var events = game().decide(command, dice);
        // A full log still has room for one rematch.
        if (hasRoomFor(events.size())
                || (command instanceof Command.Rematch && game().table().rematchId() == null)) {
            events.forEach(this::add);
        } else if (game().table().status() == Status.FINISHED) {
            throw ErrorCode.GAME_FINISHED.because("rule.no-room-to-undo");
        } else {
            endAtLimit();
        }
    }

    /** The last place in the log is kept for the event that ends the game. */
    private boolean hasRoomFor(int events) {
        return version() + events < MAX_EVENTS;
    }

    private void endAtLimit() {
        add(new Event.Finished(EndReason.EVENT_LIMIT, List.of()));
    }

    private void add(Event event) {
        moments.add(new Moment<>(next(event), game().evolve(event)));
    }

    private Entry next(Event event) {
        return new Entry(version() + 1, versionBefore + 1, event);
    }
}
