package cubilete.game.service;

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

    /** So few events can be stored on credit whatever their size. */
    private static final int FEW = 100;

    /** For the three timeouts that a person may have, when no request is there to pay. */
    private static final long DATA_PER_CLOCKED_SEAT = 24 * 1024;

    private final StoredGame<G> before;
    private final Budget budget;
    private final ChangeMeter meter;
    private final Instant now;

    private final Computer<G> computer;
    private final Play<G> play;
    private final Map<String, String> tokens = new LinkedHashMap<>();
    private final AccessPolicy policy;
    private final @Nullable ClubSeating club;
    private Seats seats;
    private int measured;
    private long measuredCharacters;

    GameChange(StoredGame<G> before, AccessPolicy policy, Instant now, Budget budget, ComputePool.Permit permit) {
        this.budget = budget;
        this.before = before;
        this.now = now.truncatedTo(ChronoUnit.MILLIS);
        meter = new ChangeMeter(budget, permit);
        computer = before.type().computer(budget);
        var dice = before.table().settings().hasFairDice() ? meter.watching(before.seed()) : before.seed();
        play = new Play<>(before.state(), before.version(), dice, this::choose);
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
        var command = policy.authoriseLine(line);
        if (command instanceof Command.Move move && !move.input().supplied().isEmpty()) {
            before.table().settings().requireOwnDice("dice");
        } else if (command instanceof Command.Join join && club != null) {
            club.authorise(join, before.table());
        }
    }

    private GameResult<G> result(@Nullable List<Script.Reply> replies) {
        var moments = List.copyOf(play.moments());
        var events = new ArrayList<String>(moments.size());
        var after = before.after(play.version(), state(), moments.isEmpty() ? seats : seatsAfter(), now);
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
        if (before.table().settings().turnSeconds() != null) {
            meter.payer()
                    .payForData(DATA_PER_CLOCKED_SEAT
                            * moments.stream()
                                    .filter(moment ->
                                            moment.event() instanceof Event.Joined joined && joined.bot() == null)
                                    .count());
        }
        return new GameResult<>(after, moments, events, tokens, replies, meter.hasThrown(), policy.need(after.table()));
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
    private ObjectNode write(Play.Moment<G> moment) {
        var message = Language.ENGLISH.say(before.type().renderer().tell(moment));
        var entry = club == null ? moment.entry() : club.signed(moment.entry());
        return EventCodec.write(entry, now, message, before.type().codec());
    }

    private Command.@Nullable Move choose(G game, BotLevel level) {
        try {
            makeRoom();
            return computer.choose(game, level);
        } catch (Refusal limit) {
            if (!meter.hasThrown()) {
                throw limit;
            }
            return null;
        }
    }

    /** What has been thrown cannot be refused at the end, so there a long change measures its text as it goes. */
    private void makeRoom() {
        var moments = play.moments();
        while (meter.hasThrown() && moments.size() > FEW && measured < moments.size()) {
            measuredCharacters += Json.write(write(moments.get(measured++))).length();
        }
        meter.makeRoom(moments.size(), measuredCharacters);
    }
}
