package cubilete.tournament;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.UUID;

/** A member who has entered a tournament. One who left before their first table is neither shown nor counted. */
@Entity
@Table(name = "club_entrants")
@IdClass(Entrant.Key.class)
public class Entrant {

    record Key(UUID clubId, UUID tournamentId, UUID memberId) {}

    @Id
    UUID clubId;

    @Id
    UUID tournamentId;

    @Id
    UUID memberId;

    /** In the order of entry. One who comes back keeps theirs. */
    int number;

    boolean withdrawn;

    /** Whether it was an organiser who withdrew them, and not they themself. */
    boolean removed;

    /** Whether they have had a table. */
    boolean seated;

    Entrant() {}

    Entrant(Tournament tournament, UUID member, int number) {
        clubId = tournament.clubId;
        tournamentId = tournament.id;
        memberId = member;
        this.number = number;
    }

    boolean counts() {
        return seated || !withdrawn;
    }
}
