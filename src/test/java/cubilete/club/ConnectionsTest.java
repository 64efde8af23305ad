package cubilete.club;

import static org.assertj.core.api.Assertions.assertThat;

import cubilete.club.game.ClubGame;
import cubilete.club.game.ClubGames;
import cubilete.club.log.ClubLog;
import cubilete.club.member.Members;
import cubilete.platform.json.Cursor;
import cubilete.platform.retry.IdempotencyKey;
import cubilete.platform.retry.KeptAnswers;
import cubilete.tournament.Tournaments;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.hibernate.engine.spi.SessionImplementor;
import org.junit.jupiter.api.Test;

/** A request that kept a connection while it waited for its turn, or for a batch, would empty the pool in a crowd. */
@QuarkusTest
class ConnectionsTest {

    @Inject
    Clubs clubs;

    @Inject
    Members members;

    @Inject
    Tournaments tournaments;

    @Inject
    ClubGames games;

    @Inject
    ClubLog log;

    @Inject
    KeptAnswers answers;

    @Test
    void noReadOutsideATransactionKeepsItsConnection() {
        var family = Family.of("Juan");
        var club = UUID.fromString(family.id);
        var cup = UUID.fromString(family.as("Sara")
                .post(family.path + "/tournaments", "{'name': 'Cup'}")
                .at("/id"));
        Map<String, Supplier<?>> reads = Map.of(
                "a club",
                () -> clubs.require(club),
                "a member",
                () -> members.require(club, "Juan"),
                "members",
                () -> members.page(club, Optional.empty(), 10),
                "a tournament",
                () -> tournaments.require(club, cup),
                "its size",
                () -> tournaments.size(club, cup),
                "its standings",
                () -> tournaments.withNames(tournaments.require(club, cup)),
                "tournaments",
                () -> tournaments.page(club, Cursor.TOP, 10),
                "games",
                () -> games.page(club, new ClubGame.Filter(null, null, null, null), Cursor.TOP, 10),
                "the log",
                () -> log.after(club, 0, 10),
                "an answer",
                () -> answers.findCreation(new IdempotencyKey("k", "", "/", new byte[0])));
        assertThat(reads.keySet())
                .filteredOn(what -> keepsConnection(reads.get(what)))
                .isEmpty();
    }

    private static boolean keepsConnection(Supplier<?> read) {
        var session = Panache.getSession().unwrap(SessionImplementor.class);
        var connection = session.getJdbcCoordinator().getLogicalConnection();
        session.clear();
        connection.afterTransaction();
        assertThat(read.get()).isNotNull();
        return connection.isPhysicallyConnected();
    }
}
