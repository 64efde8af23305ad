package cubilete.club.service;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import cubilete.club.Club;
import cubilete.club.ClubEvent;
import cubilete.club.Code;
import cubilete.club.roster.Intake;
import cubilete.club.roster.Roster;
import cubilete.club.store.DepartureRows;
import cubilete.club.store.MemberRows;
import cubilete.club.store.SecretRows;
import cubilete.club.store.StandingRows;
import cubilete.club.view.MemberPresenter;
import cubilete.error.ErrorCode;
import cubilete.game.RenderedResponse;
import cubilete.game.access.ClubPolicy;
import cubilete.game.access.Principal.Member;
import cubilete.platform.outbox.Dispatcher;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds, changes and erases members, and gives them their tokens. */
@Singleton
public class MemberService {
    /** How many cost as much as one request. */
    public static final int NAMES_PER_REQUEST = 20;

    /** A null stays as it is. */
    public record Edit(@Nullable String name, @Nullable Boolean organiser) {}

    private final ClubCommitter committer;
    private final MemberPresenter presenter;
    private final MemberEraser eraser;
    private final Dispatcher outbox;

    MemberService(ClubCommitter committer, MemberPresenter presenter, MemberEraser eraser, Dispatcher outbox) {
        this.committer = committer;
        this.presenter = presenter;
        this.eraser = eraser;
        this.outbox = outbox;
    }

    public RenderedResponse join(UUID club, String name, ClubRequest request) {
        return committer.answerAnyone(club, request, (change, policy) -> {
            // An organiser adds others, so in an open club too the token is theirs only while they are one.
            if (change.club.joining() == Club.Joining.ORGANISER || policy.isOrganiser()) {
                policy.requireToAddMembers();
            }
            var member = Enrolment.add(change, name, false);
            return presenter.joined(member, SecretRows.addToken(change.sql, member), request.presentation());
        });
    }

    public RenderedResponse addRoster(UUID club, Roster roster, ClubRequest request) {
        return committer.answerMember(club, request, (change, policy) -> {
            var intake = intake(change, policy, roster, request);
            var members = Enrolment.add(change, intake);
            var codes = members.stream().collect(toMap(Member::id, member -> Code.issue(change.now)));
            SecretRows.addCodes(change.sql, codes, policy.requireMember(), request.token());
            return presenter.roster(intake, members, codes, request.presentation());
        });
    }

    /** What {@link #addRoster} would do or refuse. */
    public RenderedResponse tryRoster(UUID club, Roster roster, ClubRequest request) {
        return committer.rehearse(club, request, (change, policy) -> {
            var intake = intake(change, policy, roster, request);
            return presenter.rehearsedRoster(intake, request.presentation());
        });
    }

    public RenderedResponse edit(UUID club, String idOrName, Edit edit, ClubRequest request) {
        return committer.answerMember(club, request, (change, policy) -> {
            var member = change.member(idOrName);
            policy.requireFor(member.id());
            var edited = new Member(
                    club,
                    member.id(),
                    requireNonNullElse(edit.name(), member.name()),
                    requireNonNullElse(edit.organiser(), member.organiser()));
            if (edited.organiser() != member.organiser()) {
                policy.requireOrganiser();
                stepDown(change, member);
            }
            if (!edited.equals(member)) {
                Enrolment.requireFree(change, edited);
                MemberRows.update(change.sql, edited);
                change.log(ClubEvent.Type.MEMBER_CHANGED, member);
            }
            return presenter.member(edited, null, request.presentation());
        });
    }

    public RenderedResponse issueCode(UUID club, String idOrName, boolean revokes, ClubRequest request) {
        return committer.answerMember(club, request, (change, policy) -> {
            var member = change.member(idOrName);
            policy.requireFor(member.id());
            if (revokes) {
                SecretRows.revoke(change.sql, member, request.token());
            }
            var code = Code.issue(change.now);
            SecretRows.addCodes(
                    change.sql, Map.of(member.id(), code), policy.member().orElse(member), request.token());
            SecretRows.trimCodes(change.sql, member);
            change.log(ClubEvent.Type.CODE_ISSUED, member);
            return presenter.code(member, code, request.presentation());
        });
    }

    public RenderedResponse redeem(UUID club, String code, ClubRequest request) {
        return committer.answerAnyone(club, request, (change, policy) -> {
            var member = SecretRows.redeem(change.sql, club, code, change.now)
                    .map(id -> change.member(id.toString()))
                    .orElseThrow(() -> ErrorCode.TOKEN_REQUIRED.because("club.bad-code"));
            return presenter.member(member, SecretRows.addToken(change.sql, member), request.presentation());
        });
    }

    /** What is left of their games and results is dealt with by {@link MemberEraser}. */
    public void erase(UUID club, String idOrName, ClubRequest request) {
        var departure = committer.change(club, request, (change, policy) -> {
            policy.requireKnown();
            var member = change.member(idOrName);
            policy.requireFor(member.id());
            stepDown(change, member);
            SecretRows.revoke(change.sql, member, "");
            MemberRows.delete(change.sql, member);
            StandingRows.recount(change.sql, club, List.of(member.id()));
            DepartureRows.insert(change.sql, club, List.of(member.id()));
            change.log(ClubEvent.Type.MEMBER_LEFT, member);
            change.features.forEach(feature -> feature.memberLeft(change, member.id()));
            return new DepartureRows.Departure(club, member.id());
        });
        // The club may not have heard of their newest games.
        outbox.hurry();
        eraser.resign(departure);
    }

    /** Nothing, for one who is no organiser. */
    private static void stepDown(ClubChange change, Member member) {
        if (!member.organiser()) {
            return;
        }
        if (!MemberRows.hasOtherOrganiser(change.sql, member)) {
            throw ErrorCode.LAST_ORGANISER.because("club.last-organiser", "member", member.name());
        }
        change.features.forEach(feature -> feature.steppedDown(change, member.id()));
    }

    private static Intake intake(ClubChange change, ClubPolicy policy, Roster roster, ClubRequest request) {
        policy.requireOrganiser();
        request.budget().spend(roster.names().size() / NAMES_PER_REQUEST);
        return Enrolment.intake(change, roster);
    }
}
