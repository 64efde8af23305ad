package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.lifecycle.MemberEraser;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.MemberService;
import cubilete.club.member.Members;
import cubilete.club.member.SignIns;
import cubilete.club.standings.Results;
import cubilete.game.GameTypes;
import cubilete.platform.access.Need;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Downloads;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.platform.retry.IdempotencyKey;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's members. */
@Path("/clubs")
public class MemberResource {

    @Inject
    ClubChanges changes;

    @Inject
    MemberService service;

    @Inject
    MemberEraser eraser;

    @Inject
    SignIns signIns;

    @Inject
    Members members;

    @Inject
    ClubAccess access;

    @Inject
    Results results;

    @Inject
    MemberPresenter presenter;

    @Inject
    Downloads downloads;

    @Inject
    GameTypes types;

    @POST
    @Path("/{club}/members")
    public Response join(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        var name = request.body(ClubForms.NEW_MEMBER);
        request.key().ifPresent(IdempotencyKey::requireSecret);
        return changes.once(
                id, request, () -> presenter.joined(service.join(id, name, request.caller()), request.presentation()));
    }

    @POST
    @Path("/{club}/roster")
    public Response addRoster(@RestPath String club, @BeanParam ApiRequest request) {
        var roster = ClubForms.roster(request);
        var id = Club.id(club);
        ClubForms.payForNames(request, roster.names());
        return request.flag("dryRun")
                ? Responses.of(presenter.rehearsedRoster(
                        service.tryRoster(id, roster, request.caller()), request.presentation()))
                : changes.once(
                        id,
                        request,
                        () -> presenter.roster(
                                service.addRoster(id, roster, request.caller()), request.presentation()));
    }

    @GET
    @Path("/{club}/members")
    public Response list(@RestPath String club, @BeanParam ApiRequest request) {
        var id = readable(club, request);
        var csv = Spreadsheet.askedFor(request).orElse(null);
        if (csv != null) {
            var add = presenter.members(csv, isOrganiser(id, request));
            return downloads.csv(
                    request, "members.csv", (after, limit) -> members.page(id, after, limit), csv.parts(add));
        }
        return Responses.of(presenter.members(
                members.page(id, request.cursor(), request.limit()), isOrganiser(id, request), request.presentation()));
    }

    @GET
    @Path("/{club}/me")
    public Response me(@RestPath String club, @BeanParam ApiRequest request) {
        var policy = access.of(readable(club, request), request.caller());
        var member = policy.requireMember();
        // A token's holder comes without an externalId, which only an organiser is shown.
        return Responses.of(presenter.member(
                policy.isOrganiser() ? members.require(member.clubId, member.id.toString()) : member,
                policy.isOrganiser(),
                request.presentation()));
    }

    @GET
    @Path("/{club}/members/{member}")
    public Response read(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        var id = readable(club, request);
        return Responses.of(
                presenter.member(members.require(id, member), isOrganiser(id, request), request.presentation()));
    }

    @PATCH
    @Path("/{club}/members/{member}")
    public Response edit(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        var edit = request.body(ClubForms.MEMBER_EDIT);
        return changes.once(id, request, () -> {
            var edited = service.edit(id, member, edit, request.caller());
            // A repeat must not show the externalId to one who has lost the role since.
            return presenter.member(edited, request.caller().need() == Need.ORGANISER, request.presentation());
        });
    }

    @DELETE
    @Path("/{club}/members/{member}")
    public Response erase(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        eraser.begin(changes.unkept(id, () -> service.erase(id, member, request.caller())), request.budget());
        return Response.noContent().build();
    }

    @POST
    @Path("/{club}/members/{member}/codes")
    public Response issueCode(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        var wanted = request.body(ClubForms.CODE);
        return changes.once(
                id,
                request,
                () -> presenter.code(service.issueCode(id, member, wanted, request.caller()), request.presentation()));
    }

    @POST
    @Path("/{club}/tokens")
    public Response signIn(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        var proof = request.body(ClubForms.PROOF);
        request.key().ifPresent(IdempotencyKey::requireSecret);
        return changes.once(
                id,
                request,
                () -> presenter.admitted(
                        signIns.signIn(id, proof, request.caller()),
                        proof instanceof SignIns.ByOrganiser,
                        request.presentation()));
    }

    @DELETE
    @Path("/{club}/tokens")
    public Response signOut(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        changes.unkept(id, () -> signIns.signOut(id, request.caller()));
        return Response.noContent().build();
    }

    @GET
    @Path("/{club}/members/{member}/results")
    public Response results(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        var page = results.of(
                members.require(readable(club, request), member),
                ClubForms.gameType(request, types).name(),
                request.cursor().orElse(Cursor.TOP),
                request.limit());
        return Responses.of(presenter.results(page, request.presentation()));
    }

    private UUID readable(String club, ApiRequest request) {
        return access.read(Club.id(club), request.caller()).id;
    }

    private boolean isOrganiser(UUID club, ApiRequest request) {
        return access.of(club, request.caller()).isOrganiser();
    }
}
