package cubilete.game;

import cubilete.dice.Seed;
import cubilete.engine.Game;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.access.Seats;
import cubilete.platform.json.Json;
import cubilete.platform.retry.IdempotencyKey;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game with all that the service keeps about it.
 *
 * @param rules in full, as JSON
 * @param lane whose turn its clock takes in the background
 * @param source the text that its state was read from; empty if it was not read
 * @param deadline when the present turn times out, or the computer takes it up
 * @param closesAt when its streams end
 * @param <G> the game
 */
public record StoredGame<G extends Game<G>>(
        GameType<G> type,
        UUID id,
        int version,
        Instant createdAt,
        Instant changedAt,
        int lane,
        Seed seed,
        String rules,
        G state,
        Seats seats,
        String source,
        @Nullable Instant deadline,
        @Nullable Instant closesAt) {

    /** Long enough for a watcher to hear of a rematch. */
    private static final Duration AFTERGLOW = Duration.ofMinutes(10);

    /** Strangers cannot tell a host who waits from one who has gone. */
    private static final Duration HOSTS_PRIVILEGE = Duration.ofMinutes(1);

    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** A game before its first event. */
    public static <G extends Game<G>> StoredGame<G> blank(
            GameType<G> type, UUID id, NewGame game, int lane, Instant now) {
        var rules = Json.write(game.rules());
        var state = type.codec().read(Table.empty(game.settings()), rules, Json.object());
        var createdAt = now.truncatedTo(ChronoUnit.MICROS);
        return new StoredGame<>(
                type, id, 0, createdAt, createdAt, lane, game.seed(), rules, state, game.seats(), "", null, null);
    }

    public static Refusal notFound() {
        return ErrorCode.GAME_NOT_FOUND.because("game.not-found");
    }

    /** The game once more has happened in it. */
    public StoredGame<G> after(int newVersion, G newState, Seats newSeats, Instant now) {
        var table = newState.table();
        return new StoredGame<>(
                type,
                id,
                newVersion,
                createdAt,
                now,
                lane,
                seed,
                rules,
                newState,
                newSeats,
                "",
                deadlineOf(table, now),
                closingOf(table, now));
    }

    /** The game as it stood earlier, to be shown and no more. */
    public StoredGame<G> at(int pastVersion, G pastState) {
        return new StoredGame<>(
                type, id, pastVersion, createdAt, changedAt, lane, seed, rules, pastState, seats, "", null, null);
    }

    /** The same game with other names or tokens. */
    public StoredGame<G> retold(G newState, Seats newSeats) {
        return new StoredGame<>(
                type, id, version, createdAt, changedAt, lane, seed, rules, newState, newSeats, source, deadline,
                closesAt);
    }

    /** As if it had been read from that text. */
    public StoredGame<G> storedAs(String text) {
        return new StoredGame<>(
                type, id, version, createdAt, changedAt, lane, seed, rules, state, seats, text, deadline, closesAt);
    }

    public Table table() {
        return state.table();
    }

    public String path() {
        return "/" + type.name() + "/" + id;
    }

    /** From when any player may start it, and not only its host. That holds for a public game with two people or more. */
    public Optional<Instant> anyoneStartsAt() {
        var table = table();
        return table.settings().isPublic() && table.status() == Status.WAITING && table.people() > 1
                ? Optional.of(changedAt.plus(HOSTS_PRIVILEGE).truncatedTo(ChronoUnit.MILLIS))
                : Optional.empty();
    }

    public boolean isOverdue(Instant now) {
        return deadline != null && !deadline.isAfter(now);
    }

    /** What each answer about it repeats and no dictionary can know. Stored answers need it never to change. */
    public String answerContext() {
        return version == 0 ? IdempotencyKey.NO_CONTEXT : seed.commitment() + createdAt + id;
    }

    private @Nullable Instant deadlineOf(Table table, Instant now) {
        if (table.awaitsComputer()) {
            // The change was cut short, so the clocks take the game up.
            return now.plus(PAUSE);
        }
        var seconds = table.settings().turnSeconds();
        if (seconds == null || !table.isPlaying()) {
            return null;
        }
        return table.hasSameTurnAs(table()) ? deadline : now.plusSeconds(seconds);
    }

    private static @Nullable Instant closingOf(Table table, Instant now) {
        if (table.status() != Status.FINISHED) {
            return null;
        }
        return table.rematchId() == null ? now.plus(AFTERGLOW) : now;
    }
}
