package cubilete.game.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Computer;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.engine.Play;
import cubilete.engine.Script;
import cubilete.error.Refusal;
import cubilete.game.GameResult;
import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Usher;
import cubilete.game.codec.EventCodec;
import cubilete.game.report.Reporter;
import cubilete.platform.EventLoop;
import cubilete.platform.json.Json;
import cubilete.text.Language;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Commands applied to a stored game, in memory. Nothing is stored until it is committed, so a refusal just drops it.
 *
 * @param <G> the game
 */
final class GameChange<G extends Game<G>> implements AutoCloseable {

    /** Up to this many events, their size is not measured during play, and the event loop may write them. */
    private static final int FEW = 100;

    private final StoredGame<G> before;
    private final AccessPolicy policy;
    private final ChangeMeter meter;
    private final Reporter<G> reporter;
    private final Instant now;
    private final Usher usher;
    private final Computer<G> computer;
    private final Play<G> play;
    private int measured;
    private long measuredCharacters;

    GameChange(StoredGame<G> before, AccessPolicy policy, ChangeMeter meter, Reporter<G> reporter, Instant now) {
        this.before = before;
        this.policy = policy;
        this.meter = meter;
        this.reporter = reporter;
        this.now = now.truncatedTo(ChronoUnit.MILLIS);
        usher = policy.usher();
        computer = before.type().computer(meter.budget());
        var dice = before.table().settings().hasFairDice() ? meter.watching(before.seed()) : before.seed();
        play = new Play<>(before.state(), before.version(), dice, this::choose);
    }

    G state() {
        return play.game();
    }

    /** Returns what the command caused. */
    List<Play.Moment<G>> apply(Command command) {
        makeRoom();
        var moments = play.apply(usher.named(command, state().table()));
        usher.note(command, moments);
        return moments;
    }

    /** Seats, invites or lets go the players, readies what the computer's will need, and starts a game that waited for them. */
    List<Play.Moment<G>> seat(List<? extends Command> arrivals) {
        var moments = new ArrayList<Play.Moment<G>>();
        arrivals.forEach(arrival -> moments.addAll(apply(arrival)));
        if (moments.stream()
                .anyMatch(moment -> moment.event() instanceof Event.Joined joined && joined.bot() != null)) {
            before.type().prepare(state(), meter.budget());
        }
        if (state().table().isReady()) {
            moments.addAll(apply(new Command.Start()));
        }
        return moments;
    }

    /** One command, with what follows from it at the table. */
    List<Play.Moment<G>> perform(Command command) {
        boolean seats = command instanceof Command.Join
                || command instanceof Command.Rejoin
                || command instanceof Command.Resign;
        return seats ? seat(List.of(command)) : apply(command);
    }

    GameResult<G> undo(History history) {
        makeRoom();
        play.undo(history);
        usher.note(new Command.Undo(), play.moments());
        return result();
    }

    GameResult<G> anonymised(String player) {
        play.anonymised(player);
        return result();
    }

    GameResult<G> run(Script<G> script) {
        script.read(state()).forEach(this::authorise);
        var replies = script.run(this::state, command -> perform(policy.authoriseLine(command)));
        meter.requireAffordable();
        return result(replies);
    }

    GameResult<G> result() {
        return result(null);
    }

    @Override
    public void close() {
        meter.close();
    }

    /** Refuses a line for who gives it, or for the dice that it brings. What the table refuses is left for its reply. */
    private void authorise(Command line) {
        if (policy.authoriseLine(line) instanceof Command.Move move
                && !move.input().supplied().isEmpty()) {
            before.table().settings().requireOwnDice("dice");
        }
    }

    private GameResult<G> result(@Nullable List<Script.Reply> replies) {
        var moments = List.copyOf(play.moments());
        if (moments.size() > FEW) {
            EventLoop.leave();
        }
        var events = new ArrayList<String>(moments.size());
        var after = before.after(
                play.version(), state(), moments.isEmpty() ? before.seats() : usher.seats(state().table()), now);
        long characters = 0;
        for (var moment : moments) {
            var json = write(moment);
            if (moment.entry().seq() == after.version() && after.table().isPlaying()) {
                EventCodec.writeTurn(after, json.putObject("next"));
            }
            var event = Json.write(json);
            events.add(event);
            characters += event.length();
            meter.hold(moments.size(), characters);
        }
        policy.noteNeed(after.table());
        return new GameResult<>(
                after,
                moments,
                events,
                usher.tokens(),
                replies,
                reporter.report(after, moments, meter.isIrrevocable()));
    }

    /** The log is in English, whoever asks. */
    private ObjectNode write(Play.Moment<G> moment) {
        var message = Language.ENGLISH.say(before.type().renderer().tell(moment));
        return EventCodec.write(
                usher.signed(moment.entry()), now, message, before.type().codec());
    }

    /** The computer's move, or null if a limit is reached. {@code Clocks} then plays the turn later. */
    private Command.@Nullable Move choose(G game, BotLevel level) {
        EventLoop.leave();
        if (!meter.letsComputerPlay(play.moments().size(), () -> before.type().isReady(game, level))) {
            return null;
        }
        try {
            makeRoom();
            return computer.choose(game, level);
        } catch (Refusal limit) {
            if (!meter.isIrrevocable()) {
                throw limit;
            }
            return null;
        }
    }

    /** An irrevocable change cannot be refused at the end. So a long one measures its events as they come, and stops in time. */
    private void makeRoom() {
        var moments = play.moments();
        while (meter.isIrrevocable() && moments.size() > FEW && measured < moments.size()) {
            measuredCharacters += Json.write(write(moments.get(measured++))).length();
        }
        meter.makeRoom(moments.size(), measuredCharacters);
    }
}
