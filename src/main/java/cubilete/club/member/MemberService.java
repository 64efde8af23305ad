package cubilete.club.member;

import static java.util.Objects.requireNonNullElse;

import cubilete.club.Club;
import cubilete.club.ClubKey;
import cubilete.club.Clubs;
import cubilete.club.log.ClubEvent;
import cubilete.club.log.ClubLog;
import cubilete.club.roster.Intake;
import cubilete.club.roster.Roster;
import cubilete.error.ErrorCode;
import cubilete.platform.access.Caller;
import cubilete.platform.access.Need;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds, changes and erases members, and gives them their first tokens and their codes. */
@Singleton
@Transactional
public class MemberService {

    /** A null stays as it is. */
    public record Edit(
            @Nullable String name,
            @Nullable Boolean organiser,
            @Nullable String externalId) {}

    /** {@code revokes} first ends the member's other codes and tokens. */
    public record CodeWanted(boolean revokes, boolean isRecovery) {}

    /** A member with a new token, which nothing can give again. */
    public record Admitted(Member member, String token) {}

    /** A member with a new code. */
    public record Coded(Member member, Code code) {}

    /** What a roster did, with a code for each newcomer. */
    public record Enrolled(Intake intake, List<Coded> members) {}

    @Inject
    Clubs clubs;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    Enrolment enrolment;

    @Inject
    Credentials credentials;

    @Inject
    Departures departures;

    @Inject
    ClubLog log;

    @Inject
    Event<Object> events;

    @Inject
    Clock clock;

    /** The first member of a club that is being founded. */
    public Admitted addFounder(Club club, String name) {
        return admit(club, enrolment.add(club, name, true));
    }

    public Admitted join(UUID clubId, String name, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        if (club.joining == Club.Joining.ORGANISER && policy.member().isEmpty()) {
            throw ErrorCode.TOKEN_REQUIRED.because("access.closed-club");
        }
        // An organiser adds others, so in an open club too the token is theirs only while they are one.
        if (club.joining == Club.Joining.ORGANISER || policy.isOrganiser()) {
            policy.requireOrganiser();
        }
        return admit(club, enrolment.add(club, name, false));
    }

    public Enrolled addRoster(UUID clubId, Roster roster, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        policy.requireOrganiser();
        var intake = enrolment.intake(club, roster);
        var added = enrolment.add(club, intake).stream()
                .map(member -> withCode(member, false))
                .toList();
        credentials.persist(added.stream()
                .map(each -> new Credential(each.member(), each.code(), policy.requireMember(), policy.tokenHash())));
        return new Enrolled(intake, added);
    }

    /** What {@link #addRoster} would do or refuse. It takes no lock. */
    public Intake tryRoster(UUID clubId, Roster roster, Caller caller) {
        var club = clubs.require(clubId);
        access.of(clubId, caller).requireOrganiser();
        return enrolment.intake(club, roster);
    }

    public Member edit(UUID clubId, String idOrName, Edit edit, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        var member = subject(club, idOrName, policy);
        boolean changesRole = edit.organiser() != null && edit.organiser() != member.organiser;
        var name = requireNonNullElse(edit.name(), member.name);
        boolean changesLink = edit.externalId() != null && !edit.externalId().equals(member.externalId);
        if (edit.externalId() != null) {
            policy.requireOrganiser();
            link(member, edit.externalId());
        }
        if (member.externalId != null && !name.equals(member.name)) {
            policy.requireOrganiser("access.named-by-front-end");
        }
        if (!changesRole && !changesLink && name.equals(member.name)) {
            return member;
        }
        if (changesRole) {
            policy.requireOrganiser();
            stepDown(club, member);
            member.organiser = !member.organiser;
            if (member.id.equals(policy.requireMember().id)) {
                // They have given up the role that they needed.
                caller.reliesOn(Need.TOKEN);
            }
        }
        enrolment.rename(club, member, name);
        log.append(club, ClubEvent.Type.MEMBER_CHANGED, member.id);
        return member;
    }

    public Coded issueCode(UUID clubId, String idOrName, CodeWanted wanted, Caller caller) {
        var club = clubs.lock(clubId);
        var policy = access.of(clubId, caller);
        var member = subject(club, idOrName, policy);
        if (wanted.isRecovery()) {
            // Another's asking would end the one that they have put away.
            policy.requireSelf(member.id, "access.own-recovery-only");
        }
        if (wanted.revokes()) {
            credentials.revoke(club, member, policy.tokenHash());
            events.fire(new MemberEvents.Revoked(club, member.id, policy));
        }
        var coded = withCode(member, wanted.isRecovery());
        credentials.add(
                club, new Credential(member, coded.code(), policy.member().orElse(member), policy.tokenHash()));
        log.append(club, ClubEvent.Type.CODE_ISSUED, member.id);
        return coded;
    }

    /** Their games and results may be many, and are left to the {@link Departure} that this stores. */
    public ClubKey erase(UUID clubId, String idOrName, Caller caller) {
        var club = clubs.lock(clubId);
        var member = subject(club, idOrName, access.of(clubId, caller));
        var key = new ClubKey(clubId, member.id);
        stepDown(club, member);
        credentials.revoke(club, member, new byte[0]);
        members.delete(member);
        club.memberCount--;
        departures.add(key);
        log.append(club, ClubEvent.Type.MEMBER_LEFT, member.id);
        events.fire(new MemberEvents.Left(club, member.id));
        return key;
    }

    /** The member whom a request is about, who must be the caller unless that is an organiser. */
    private Member subject(Club club, String idOrName, ClubPolicy policy) {
        policy.requireKnown();
        var member = members.require(club.id, idOrName);
        policy.requireFor(member.id);
        return member;
    }

    /** For a front end whose user was a member already, as after a roster. */
    private void link(Member member, String externalId) {
        var other = members.byExternalId(member.clubId, externalId).filter(found -> !found.id.equals(member.id));
        if (other.isPresent()) {
            throw ErrorCode.MEMBER_EXISTS.because("club.external-id-taken", "member", other.get().name);
        }
        member.externalId = externalId;
    }

    /** Nothing, for one who is no organiser. */
    private void stepDown(Club club, Member member) {
        if (!member.organiser) {
            return;
        }
        if (!members.hasOtherOrganiser(member)) {
            throw ErrorCode.LAST_ORGANISER.because("club.last-organiser", "member", member.name);
        }
        credentials.endCodesForOthers(member);
        events.fire(new MemberEvents.SteppedDown(club, member.id));
    }

    private Admitted admit(Club club, Member member) {
        return new Admitted(member, credentials.addToken(club, member));
    }

    private Coded withCode(Member member, boolean isRecovery) {
        return new Coded(member, Code.issue(clock.instant().truncatedTo(ChronoUnit.MILLIS), isRecovery));
    }
}
