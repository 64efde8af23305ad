package cubilete.engine;

import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a game's state that is the same in every game: who plays, whose turn it is, and how it ended.
 *
 * @param invited those for whom a seat is kept, while the game waits
 */
public record Table(
        Settings settings,
        Status status,
        List<Player> players,
        List<String> invited,
        Progress progress,
        Event.@Nullable Finished result,
        @Nullable String rematchId) {

    public static Table empty(Settings settings) {
        return new Table(settings, Status.WAITING, List.of(), List.of(), Progress.NONE, null, null);
    }

    public boolean isPlaying() {
        return status == Status.PLAYING;
    }

    /** Not so between the resignation of a lone player and the end that follows it. */
    public boolean hasTurn() {
        return isPlaying() && progress.resignations().size() < players.size();
    }

    /** Whether the turn is a computer player's, or one that the clock has taken over. */
    public boolean awaitsComputer() {
        return isPlaying() && (current().late() || !current().isPerson());
    }

    /** For a table that is playing. */
    public boolean hasSameTurnAs(Table earlier) {
        return earlier.isPlaying()
                && earlier.progress.turnCount() == progress.turnCount()
                && earlier.current().name().equals(current().name());
    }

    /** Whether it has all that it was to wait for. A rematch that everyone else has declined has not. */
    public boolean isReady() {
        return status == Status.WAITING
                && (settings.isByInvitation()
                        ? invited.isEmpty() && people() > 1
                        : settings.lobby() == Settings.Lobby.UNTIL_FULL && isFull());
    }

    /** Whether it waits for people by invitation, and at most one is left to play it. */
    public boolean isDeclined() {
        return status == Status.WAITING && settings.isByInvitation() && people() + invited.size() < 2;
    }

    /** Whether someone for whom no seat is kept may take one. */
    public boolean isOpen() {
        return status == Status.WAITING && !settings.isByInvitation() && !isFull();
    }

    /** How many are seated who are no computer. */
    public long people() {
        return players.stream().filter(Player::isPerson).count();
    }

    public boolean isFull() {
        return players.size() >= settings.maxPlayers();
    }

    /** Without a lobby nobody has to call the start. */
    public boolean startsOnFirstMove() {
        return status == Status.WAITING && !settings.hasLobby();
    }

    public boolean canUndo() {
        return settings.allowsUndo() && progress.personMoved() && !isClosedForGood();
    }

    boolean isClosedForGood() {
        // No player may put a result beyond the stewards' reach by asking for a rematch.
        return (rematchId != null && !settings.owned()) || (result != null && result.reason() == EndReason.EVENT_LIMIT);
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

    /** Those who are seated, and those for whom a seat is kept. */
    public List<String> expected() {
        return Stream.concat(names().stream(), invited.stream()).toList();
    }

    /** The player whom someone means by that name. */
    public Player player(String name) {
        int seat = seatOf(name);
        return players.get(seat >= 0 ? seat : seatOf(Names.find(name, names()).orElseThrow(() -> unknown(name))));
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
        } else if (event instanceof Event.Invited invitation) {
            var more = Stream.concat(invited.stream(), Stream.of(invitation.player()));
            return new Table(settings, status, players, more.toList(), progress, null, null);
        } else if (event instanceof Event.Left left) {
            var others = players.stream().filter(player -> !player.name().equals(left.player()));
            return new Table(settings, status, others.toList(), invitedBut(left.player()), progress, null, null);
        } else if (event instanceof Event.Started started) {
            var order = started.order().stream().map(this::player).toList();
            return new Table(settings, Status.PLAYING, order, List.of(), progress, null, null);
        } else if (event instanceof Event.TimedOut timedOut) {
            return change(timedOut.player(), Player::timeOut).movedBy(timedOut.player());
        } else if (event instanceof Event.Resigned resigned) {
            var player = resigned.player();
            return with(change(player, Player::resign).players(), progress.afterResignationOf(player));
        } else if (event instanceof Event.Undone undone) {
            return with(players, progress.afterThrow(undone.throwCount()));
        } else if (event instanceof Event.Finished finished) {
            return new Table(settings, Status.FINISHED, players, invited, progress, finished, rematchId);
        } else if (event instanceof Event.Rematched rematched) {
            return new Table(settings, status, players, invited, progress, result, rematched.rematchId());
        } else if (event instanceof Event.Created || event instanceof Event.Anonymised || event instanceof Event.Step) {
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

    /** {@code winners} count only in a game that has ended. */
    public Table afterCorrection(List<String> winners) {
        var newResult = result == null ? null : new Event.Finished(result.reason(), winners);
        return new Table(settings, status, players, invited, progress.afterPersonsMove(), newResult, rematchId);
    }

    private Refusal unknown(String name) {
        var key = players.isEmpty() ? "rule.unknown-at-empty-table" : "rule.unknown-player";
        return ErrorCode.UNKNOWN_PLAYER.because(key, "player", name, "players", names());
    }

    private List<String> invitedBut(String name) {
        return invited.stream().filter(other -> !other.equals(name)).toList();
    }

    private Table seat(Event.Joined joined) {
        int arrival = players.stream().mapToInt(Player::arrival).max().orElse(0) + 1;
        var seated = new ArrayList<>(players);
        seated.add(new Player(joined.player(), joined.bot(), arrival, false, 0, false));
        return new Table(settings, status, List.copyOf(seated), invitedBut(joined.player()), progress, null, null);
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
        return new Table(settings, status, newPlayers, invited, newProgress, result, rematchId);
    }
}
