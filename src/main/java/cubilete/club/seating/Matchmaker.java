package cubilete.club.seating;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.Club;
import cubilete.club.ClubRules;
import cubilete.club.Clubs;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Member;
import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Game;
import cubilete.engine.Settings;
import cubilete.engine.Status;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.game.GameResult;
import cubilete.game.GameType;
import cubilete.game.NewGame;
import cubilete.game.StoredGame;
import cubilete.game.owned.OwnedGames;
import cubilete.platform.access.Caller;
import cubilete.platform.json.Json;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Seats those who seek alike at one table, with the club's rules. Seeks take the club's lock, so none leaves two tables half full. */
@Singleton
public class Matchmaker {

    /** The game that a member wants. */
    public record Seek(
            GameType<?> type, int playerCount, @Nullable Integer turnSeconds) {}

    private static final Command.Join OWN_SEAT = new Command.Join(null, null, 0);

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    OpenTables tables;

    @Inject
    OwnedGames games;

    @Transactional
    public GameResult<?> seek(UUID clubId, Seek seek, Caller caller) {
        var club = clubs.lock(clubId);
        var member = access.of(clubId, caller).requireMember();
        var key = new OpenTable.Key(
                clubId, seek.type().name(), seek.playerCount(), requireNonNullElse(seek.turnSeconds(), 0));
        var rules = ClubRules.inFull(seek.type(), club.rules());
        var open = tables.findByIdOptional(key);
        return open.flatMap(table -> games.lock(table.gameId))
                .filter(game -> game.table().status() == Status.WAITING
                        && ClubRules.haveOneMeaning(Json.parse(game.rules()), rules))
                .<GameResult<?>>flatMap(game -> sit(game, member, caller))
                .orElseGet(() -> create(club, seek, rules, open.orElseGet(() -> OpenTable.of(key)), caller));
    }

    /** Empty if the table takes nobody more. */
    private <G extends Game<G>> Optional<GameResult<G>> sit(StoredGame<G> game, Member member, Caller caller) {
        if (ClubTie.of(game).seatOf(member.id, game.table()).isPresent()) {
            return Optional.of(GameResult.unchanged(game));
        }
        try {
            return Optional.of(games.play(game, OWN_SEAT, caller));
        } catch (Refusal refusal) {
            if (refusal.code() == ErrorCode.GAME_FULL || refusal.code() == ErrorCode.PLAYER_EXISTS) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    private GameResult<?> create(Club club, Seek seek, ObjectNode rules, OpenTable table, Caller caller) {
        var type = seek.type();
        var game = new NewGame(
                Settings.sought(seek.playerCount(), type.defaultOrder(), seek.turnSeconds()),
                rules,
                Seed.random(),
                List.of(OWN_SEAT),
                ClubTie.to(club, true));
        var created = games.create(type, UUID.randomUUID(), game, caller);
        table.gameId = created.game().id();
        table.createdAt = created.game().createdAt();
        tables.persist(table);
        return created;
    }
}
