package cubilete.club.seating;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.club.member.ClubPolicy;
import cubilete.club.member.Member;
import cubilete.club.member.Members;
import cubilete.engine.Command;
import cubilete.engine.Names;
import cubilete.engine.Status;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.game.access.AccessPolicy;
import cubilete.game.access.Permission;
import cubilete.game.access.Usher;
import cubilete.text.Ids;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one caller may do in a club's game. Members' own tokens work there, and its organisers are the stewards. */
final class MemberPolicy extends AccessPolicy {

    /** Enough for a table and its guests. Each costs a read, and a script could name thousands. */
    private static final int MAX_NAMED = 50;

    private final Map<String, Optional<Member>> found = new HashMap<>();
    private final ClubTie tie;
    private final ClubPolicy inClub;
    private final Members members;

    MemberPolicy(ClubTie tie, Table table, ClubPolicy inClub, Members members) {
        super(table, inClub.caller(), inClub.member().flatMap(member -> tie.seatOf(member.id, table)));
        this.tie = tie;
        this.inClub = inClub;
        this.members = members;
    }

    @Override
    public Usher usher() {
        return new ClubSeating(tie, this, table.expected().isEmpty());
    }

    /** A member need not have a seat. */
    @Override
    public void introduce(ObjectNode json) {
        var member = inClub.requireMember();
        json.put("name", holder().orElse(member.name))
                .put("club", member.clubId.toString())
                .put("member", member.id.toString())
                .put("organiser", member.organiser)
                .put("seated", holder().isPresent());
    }

    @Override
    protected void admit(Permission permission) {
        inClub.requireMember();
        if (permission == Permission.REFEREE) {
            inClub.requireOrganiser();
        }
        if (permission != Permission.ANYONE && holder().isEmpty() && !actsAsSteward()) {
            throw ErrorCode.NOT_ALLOWED.because("access.no-seat");
        }
    }

    @Override
    protected boolean isSteward() {
        return inClub.isOrganiser();
    }

    /** A request may name someone by their id, or by a newer name. An id comes first, since a computer player may be called anything. */
    @Override
    protected String nameHere(String named) {
        if (isService()) {
            return named;
        }
        return Ids.parse(named)
                .or(() -> Names.find(named, table.expected()).isPresent()
                        ? Optional.empty()
                        : find(named).map(member -> member.id))
                .flatMap(tie::nameOf)
                .orElse(named);
    }

    @Override
    public Command authoriseLine(Command command) {
        var authorised = authorise(command);
        if (authorised instanceof Command.Join join
                && tie.seatOf(memberToSeat(join.name()).id, table).isEmpty()) {
            authoriseUninvited();
        }
        return authorised;
    }

    @Override
    public void authoriseDeletion() {
        require(Permission.HOST);
        if (!isSteward() && table.status() != Status.WAITING) {
            throw ErrorCode.NOT_ALLOWED.because("access.started-in-club");
        }
    }

    /** The club's own code, which names people as the game does. */
    boolean isService() {
        return caller.isService();
    }

    /** The caller, if they are an organiser. */
    Optional<Member> organiser() {
        return inClub.member().filter(member -> member.organiser);
    }

    /** The member to seat, given the one that a request names. */
    Member memberToSeat(@Nullable String named) {
        var own = inClub.requireMember();
        var member = named == null || named.equals(own.id.toString()) ? own : memberToInvite(named);
        if (!member.id.equals(own.id) && !actsAsSteward()) {
            throw ErrorCode.NOT_ALLOWED.because("access.seat-only-yourself", "player", member.name);
        }
        return member;
    }

    Member memberToInvite(String named) {
        return find(named).orElseThrow(() -> Member.notFound(named));
    }

    /** For seating a member for whom no seat is kept. */
    void authoriseUninvited() {
        if (table.settings().isByInvitation() && table.status() == Status.WAITING && !actsAsSteward()) {
            throw ErrorCode.NOT_ALLOWED.because("access.not-invited");
        }
    }

    private Optional<Member> find(String named) {
        if (found.size() > MAX_NAMED) {
            throw ErrorCode.TOO_LARGE.because("limit.members-named", "max", MAX_NAMED);
        }
        return found.computeIfAbsent(named, any -> members.meant(tie.owner(), named));
    }
}
