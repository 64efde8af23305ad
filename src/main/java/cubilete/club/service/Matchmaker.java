package cubilete.club.service;

import static java.util.Objects.requireNonNullElse;

import cubilete.club.Club;
import cubilete.club.store.SeekBoard;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.Outcome;
import cubilete.game.access.Principal.Member;
import cubilete.game.codec.ClubRules;
import cubilete.game.service.RequestOptions;
import cubilete.game.service.SeekService;
import cubilete.platform.db.Database;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a member a table with the club's rules. */
@Singleton
public class Matchmaker {

    /** The game that a member wants. */
    public record Seek(
            GameType<?> type, int playerCount, @Nullable Integer turnSeconds) {}

    /** Those who seek alike would all race for one seat. */
    private final Queues queues = new Queues();

    private final SeekService seeks;
    private final Database database;
    private final Clock clock;

    Matchmaker(SeekService seeks, Database database, Clock clock) {
        this.seeks = seeks;
        this.database = database;
        this.clock = clock;
    }

    public Outcome<?> seek(Club club, Member member, Seek seek, RequestOptions options) {
        var type = seek.type();
        var table = new NewGame(
                Settings.sought(seek.playerCount(), type.defaultOrder(), seek.turnSeconds()),
                ClubRules.inFull(type, club.rules()),
                Seed.random(),
                List.of(Command.Join.person(member.id().toString())),
                new NewGame.InClub(club.id(), club.name(), true, List.of()));
        var board = new SeekBoard(
                database, clock, club.id(), type.name(), seek.playerCount(), requireNonNullElse(seek.turnSeconds(), 0));
        return queues.inTurn(board, () -> seeks.seek(type, table, board, options));
    }
}
