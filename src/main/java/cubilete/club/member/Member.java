package cubilete.club.member;

import cubilete.club.ClubKey;
import cubilete.dice.Digests;
import cubilete.engine.Names;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.text.Typed;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Someone in a club. Only this table, and the games themselves, hold names. */
@Entity
@Table(name = "club_members")
@IdClass(ClubKey.class)
public class Member {

    @Id
    public UUID clubId;

    @Id
    public UUID id;

    public String name;
    public boolean organiser;

    /** What a front end calls its user. Only organisers see it. */
    public @Nullable String externalId;

    /** The {@code seq} of the event by which they joined. */
    long arrival;

    /** What all spellings of the name share. */
    long outline;

    Member() {}

    Member(UUID clubId, UUID id, String name, boolean organiser) {
        this.clubId = clubId;
        this.id = id;
        this.name = name;
        this.organiser = organiser;
    }

    public static Refusal notFound(String idOrName) {
        return ErrorCode.MEMBER_NOT_FOUND.because("club.no-such-member", "member", Typed.excerpt(idOrName));
    }

    /** A hash, since the database's encoding may lack the outline's characters. */
    static long outline(String name) {
        return ByteBuffer.wrap(Digests.sha256(Names.outline(name))).getLong();
    }
}
