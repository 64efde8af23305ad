package cubilete.club.member;

import cubilete.club.ClubKey;
import cubilete.club.ClubRows;
import cubilete.platform.db.NativeSql;
import cubilete.platform.job.WorkQueue;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The erasures that are under way. */
@Singleton
public class Departures extends ClubRows<Departure, ClubKey> {

    /** One of them, by its member's id. */
    public record Due(UUID club, UUID id, int lane) implements WorkQueue.Task {}

    Departures() {
        super(Departure.class);
    }

    public void add(ClubKey member) {
        if (!has(member)) {
            persist(new Departure(member));
        }
    }

    public boolean has(ClubKey member) {
        return findById(member) != null;
    }

    public void end(ClubKey member) {
        deleteById(member);
    }

    public List<Due> due() {
        return NativeSql.ofEachLane(
                Due.class, "club_id, member_id, lane", "club_departures join clubs on id = club_id", "", Map.of());
    }
}
