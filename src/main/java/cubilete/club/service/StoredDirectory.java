package cubilete.club.service;

import cubilete.club.Club;
import cubilete.club.store.MemberRows;
import cubilete.club.store.SecretRows;
import cubilete.game.access.ClubDirectory;
import cubilete.game.access.Intervention;
import cubilete.game.access.Principal.Member;
import cubilete.platform.db.Batcher;
import cubilete.platform.db.Database;
import cubilete.platform.db.Shards;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What games ask of clubs. */
@Singleton
class StoredDirectory implements ClubDirectory {
    private final Database database;

    private final ClubQueries queries;
    private final Invitations invitations;
    private final Instance<ClubFeature> features;

    /** Every move in a club needs one. */
    private final Batcher<SecretRows.Token, Optional<Member>> holders;

    StoredDirectory(
            Database database,
            ClubQueries queries,
            Invitations invitations,
            Shards shards,
            @Any Instance<ClubFeature> features) {
        this.invitations = invitations;
        this.features = features;
        this.queries = queries;
        this.database = database;
        holders = new Batcher<>("token-reader", shards, tokens -> database.run(sql -> SecretRows.holders(sql, tokens)));
    }

    @Override
    public Charter charter(String id) {
        var club = queries.club(Club.id(id));
        return new Charter(club.id(), club.name(), club.rules());
    }

    @Override
    public Optional<Member> holderOf(UUID club, String token) {
        return holders.submit(new SecretRows.Token(club, token));
    }

    @Override
    public Optional<Member> find(UUID club, String idOrName) {
        return database.run(sql -> MemberRows.find(sql, club, idOrName));
    }

    @Override
    public void invite(Member host, List<UUID> guests, UUID game) {
        invitations.add(host, guests, game);
    }

    @Override
    public void requireConsent(UUID club, UUID game, Intervention intervention) {
        features.forEach(feature -> feature.requireConsent(club, game, intervention));
    }
}
