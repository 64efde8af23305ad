package cubilete.engine;

import cubilete.error.ErrorCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The part of a game's state that is the same in every game: who plays, whose turn it is, and how it ended. */
public record Table(
        Settings settings,
        Status status,
        List<Player> players,
        Progress progress,
        Event.@Nullable Finished result,
        @Nullable String rematchId) {

    public static Table empty(Settings settings) {
        return new Table(settings, Status.WAITING, List.of(), Progress.NONE, null, null);
    }

    public boolean isPlaying() {
        return status == Status.PLAYING;
    }

    public boolean isFull() {
        return players.size() >= settings.maxPlayers();
    }

    /** Without a lobby nobody has to call the start. */
    public boolean startsOnFirstMove() {
        return status == Status.WAITING && !settings.lobby();
    }

    public boolean canUndo() {
        return settings.allowsUndo()
                && progress.personMoved()
                && rematchId == null
                && (result == null || result.reason() != EndReason.EVENT_LIMIT);
    }

    public List<String> names() {
        return players.stream().map(Player::name).toList();
    }

    public List<String> winners() {
        return result == null ? List.of() : result.winners();
    }

    /** Those who have not resigned, in order of play. */
    public List<Player> active() {
        return players.stream().filter(player -> !player.resigned()).toList();
    }

    /** Whose turn it is, while playing. */
    public Player current() {
        for (int step = 1; step <= players.size(); step++) {
            var player = players.get((progress.lastSeat() + step) % players.size());
            if (!player.resigned()) {
                return player;
            }
        }
        throw new IllegalStateException("Nobody is left to play");
    }

    /** The person who has sat here longest. */
    public Optional<Player> host() {
        return players.stream().filter(Player::isPerson).min(Comparator.comparingInt(Player::arrival));
    }

    /** The player of that name, however it is spelt. */
    public Optional<Player> find(String name) {
        int seat = seatOf(name);
        if (seat >= 0) {
            return Optional.of(players.get(seat));
        }
        var key = Names.key(name);
        return players.stream()
                .filter(player -> Names.key(player.name()).equals(key))
                .findFirst();
    }

    public Player player(String name) {
        return find(name)
                .orElseThrow(() -> ErrorCode.UNKNOWN_PLAYER.because(
                        players.isEmpty() ? "rule.unknown-at-empty-table" : "rule.unknown-player",
                        "player",
                        name,
                        "players",
                        names()));
    }

    public void requireUnfinished() {
        if (status == Status.FINISHED) {
            throw ErrorCode.GAME_FINISHED.because("rule.finished");
        }
    }

    public void requirePlaying() {
        requireUnfinished();
        if (status == Status.WAITING) {
            throw ErrorCode.GAME_NOT_STARTED.because("rule.not-started");
        }
    }

    public Table evolve(Event event) {
        if (event instanceof Event.Joined joined) {
            return seat(joined);
        } else if (event instanceof Event.Left left) {
            var others = players.stream().filter(player -> !player.name().equals(left.player()));
            return with(others.toList(), progress);
        } else if (event instanceof Event.Started started) {
            var order = started.order().stream().map(this::player).toList();
            return new Table(settings, Status.PLAYING, order, progress, null, null);
        } else if (event instanceof Event.TimedOut timedOut) {
            return change(timedOut.player(), Player::timeOut).movedBy(timedOut.player());
        } else if (event instanceof Event.Resigned resigned) {
            // A computer player never resigns unless a person asks.
            return with(change(resigned.player(), Player::resign).players(), progress.afterPersonsMove());
        } else if (event instanceof Event.Undone undone) {
            return with(players, progress.afterThrow(undone.throwCount()));
        } else if (event instanceof Event.Finished finished) {
            return new Table(settings, Status.FINISHED, players, progress, finished, null);
        } else if (event instanceof Event.Rematched rematched) {
            return new Table(settings, status, players, progress, result, rematched.rematchId());
        } else if (event instanceof Event.Created || event instanceof Event.Step) {
            return this;
        }
        throw new IllegalArgumentException("No table follows " + event.getClass());
    }

    public Table afterThrow(String player, Throw thrown) {
        return with(players, progress.afterThrow(thrown.number())).movedBy(player);
    }

    public Table endTurn(String player) {
        return change(player, Player::endTurn).movedBy(player).skipTurn(player);
    }

    /** Passes the turn on with nothing played, so it neither adds to a run of timeouts nor breaks one. */
    public Table skipTurn(String player) {
        return with(players, progress.afterTurnOf(seatOf(player)));
    }

    private Table seat(Event.Joined joined) {
        int arrival = players.stream().mapToInt(Player::arrival).max().orElse(0) + 1;
        var seated = new ArrayList<>(players);
        seated.add(new Player(joined.player(), joined.bot(), arrival, false, 0, false));
        return with(List.copyOf(seated), progress);
    }

    private Table movedBy(String name) {
        return player(name).isPerson() ? with(players, progress.afterPersonsMove()) : this;
    }

    private Table change(String name, UnaryOperator<Player> change) {
        var changed = new ArrayList<>(players);
        int seat = seatOf(name);
        changed.set(seat, change.apply(players.get(seat)));
        return with(List.copyOf(changed), progress);
    }

    private int seatOf(String name) {
        for (int seat = 0; seat < players.size(); seat++) {
            if (players.get(seat).name().equals(name)) {
                return seat;
            }
        }
        return -1;
    }

    private Table with(List<Player> newPlayers, Progress newProgress) {
        return new Table(settings, status, newPlayers, newProgress, result, rematchId);
    }
}
