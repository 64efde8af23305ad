package cubilete.club.service;

import cubilete.club.Club;
import cubilete.club.store.MemberRows;
import cubilete.club.store.SecretRows;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Database;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;

/** What games ask of clubs. */
@Singleton
class StoredDirectory implements ClubDirectory {
    private final Database database;

    private final ClubQueries queries;

    StoredDirectory(Database database, ClubQueries queries) {
        this.queries = queries;
        this.database = database;
    }

    @Override
    public Charter charter(String id) {
        var club = queries.club(Club.id(id));
        return new Charter(club.id(), club.name(), club.rules());
    }

    @Override
    public Optional<Member> holderOf(UUID club, String token) {
        return database.run(sql -> SecretRows.holderOf(sql, club, token));
    }

    @Override
    public Optional<Member> find(UUID club, String idOrName) {
        return database.run(sql -> MemberRows.find(sql, club, idOrName));
    }
}
