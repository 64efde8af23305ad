package cubilete.club.service;

import cubilete.club.Club;
import cubilete.club.store.ClubRows;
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

    StoredDirectory(Database database) {
        this.database = database;
    }

    @Override
    public Charter charter(String id) {
        var clubId = Club.id(id);
        var club = database.run(sql -> ClubRows.find(sql, clubId)).orElseThrow(Club::notFound);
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
