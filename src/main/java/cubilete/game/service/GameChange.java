package cubilete.game.service;

import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Computer;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.History;
import cubilete.engine.Play;
import cubilete.engine.Script;
import cubilete.game.GameResult;
import cubilete.game.StoredGame;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Seats;
import cubilete.game.codec.EventCodec;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.json.Json;
import cubilete.platform.limits.Budget;
import cubilete.text.Language;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Commands applied to a stored game, in memory. Nothing is stored until it is committed, so a refusal just drops it.
 *
 * @param <G> the game
 */
final class GameChange<G extends Game<G>> implements AutoCloseable {

    /** Each event keeps the state that it left. */
    private static final long MEMORY_PER_MOMENT = 800;

    /** An event's text stands in the log's statement, the answer and the kept answer, and its sentence again in those. */
    private static final long MEMORY_PER_CHARACTER = 7;

    /** For the three timeouts that a person may have, when no request is there to pay. */
    private static final long DATA_PER_CLOCKED_SEAT = 24 * 1024;

    private final StoredGame<G> before;
    private final Budget budget;
    private final Instant now;
    private final ComputePool.Permit permit;
    private final Computer<G> computer;
    private final Play<G> play;
    private final Map<String, String> tokens = new LinkedHashMap<>();
    private final AccessPolicy policy;
    private final @Nullable ClubSeating club;
    private Seats seats;

    /** {@code permit} is taken if the change grows long, and held until it is closed. */
    GameChange(StoredGame<G> before, AccessPolicy policy, Instant now, Budget budget, ComputePool.Permit permit) {
        this.budget = budget;
        this.before = before;
        this.now = now.truncatedTo(ChronoUnit.MILLIS);
        this.permit = permit;
        computer = before.type().computer(budget);
        play = new Play<>(before.state(), before.version(), before.seed(), this::choose);
        this.policy = policy;
        seats = before.seats();
        var tie = seats.club();
        club = tie == null ? null : new ClubSeating(tie, policy, before.version() == 0);
    }

    G state() {
        return play.game();
    }

    /** Returns what the command caused. */
    List<Play.Moment<G>> apply(Command command) {
        makeRoom();
        var moments = play.apply(club == null ? command : club.named(command, state().table()));
        if (club != null) {
            club.note(command, moments);
        } else if (state().table().settings().hasSeats()) {
            moments.forEach(moment -> giveToken(moment.event()));
        }
        return moments;
    }

    /** Seats, invites or lets go the players, readies what the computer's will need, and starts a game that waited for them. */
    List<Play.Moment<G>> seat(List<? extends Command> arrivals) {
        var moments = new ArrayList<Play.Moment<G>>();
        arrivals.forEach(arrival -> moments.addAll(apply(arrival)));
        if (moments.stream()
                .anyMatch(moment -> moment.event() instanceof Event.Joined joined && joined.bot() != null)) {
            before.type().prepare(state(), budget);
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
        play.undo(history);
        if (club != null) {
            club.note(play.moments().get(0));
        }
        return result();
    }

    GameResult<G> anonymised(String player) {
        play.anonymised(player);
        return result();
    }

    GameResult<G> run(Script<G> script) {
        return result(script.run(this::state, command -> perform(policy.authoriseLine(command))));
    }

    GameResult<G> result() {
        return result(null);
    }

    @Override
    public void close() {
        permit.close();
    }

    private GameResult<G> result(@Nullable List<Script.Reply> replies) {
        var moments = play.moments();
        var events = new ArrayList<String>(moments.size());
        var after = before.after(play.version(), state(), moments.isEmpty() ? seats : seatsAfter(), now);
        long characters = 0;
        for (var moment : moments) {
            var event = write(moment, after);
            events.add(event);
            characters += event.length();
            budget.hold(moments.size() * MEMORY_PER_MOMENT + characters * MEMORY_PER_CHARACTER);
        }
        if (before.table().settings().turnSeconds() != null) {
            budget.payForData(DATA_PER_CLOCKED_SEAT
                    * moments.stream()
                            .filter(moment -> moment.event() instanceof Event.Joined joined && joined.bot() == null)
                            .count());
        }
        return new GameResult<>(after, moments, events, tokens, replies);
    }

    private Seats seatsAfter() {
        if (club != null) {
            return Seats.in(club.tie());
        }
        // Whoever has left, or was invited and did not come, no longer has a seat.
        return seats.hashes().isEmpty() ? seats : seats.only(state().table().expected());
    }

    private void giveToken(Event event) {
        if (event instanceof Event.Joined joined
                && joined.bot() == null
                && !seats.hashes().containsKey(joined.player())) {
            var token = Seats.newToken();
            tokens.put(joined.player(), token);
            seats = seats.with(joined.player(), token);
        }
    }

    /** The log is in English, whoever asks. */
    private String write(Play.Moment<G> moment, StoredGame<G> after) {
        var message = Language.ENGLISH.say(before.type().renderer().tell(moment));
        var entry = club == null ? moment.entry() : club.signed(moment.entry());
        var json = EventCodec.write(entry, now, message, before.type().codec());
        if (moment.entry().seq() == after.version() && after.table().isPlaying()) {
            EventCodec.writeTurn(after, json.putObject("next"));
        }
        return Json.write(json);
    }

    private Command.Move choose(G game, BotLevel level) {
        makeRoom();
        return computer.choose(game, level);
    }

    /** Asking as it goes stops a request that cannot be afforded before it has done most of its work. */
    private void makeRoom() {
        int count = play.version() - before.version();
        if (count > GameLogs.LONG) {
            permit.take();
        }
        budget.hold(count * MEMORY_PER_MOMENT);
        budget.payForData(count * GameLogs.STORED_PER_EVENT);
    }
}
