package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.service.ClubQueries;
import cubilete.club.service.MemberService;
import cubilete.club.view.MemberPresenter;
import cubilete.game.access.Policies;
import cubilete.game.rest.Callers;
import cubilete.game.service.GameTypes;
import cubilete.platform.http.ApiRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's members. */
@Path("/clubs")
public class MemberResource {
    private final MemberService members;
    private final ClubQueries queries;
    private final MemberPresenter presenter;
    private final Policies policies;
    private final GameTypes types;

    MemberResource(
            MemberService members, ClubQueries queries, MemberPresenter presenter, Policies policies, GameTypes types) {
        this.members = members;
        this.queries = queries;
        this.presenter = presenter;
        this.policies = policies;
        this.types = types;
    }

    @POST
    @Path("/{club}/members")
    public Response join(@RestPath String club, @BeanParam ApiRequest request) {
        return ClubHttp.send(
                members.join(Club.id(club), request.body(ClubForms.NEW_MEMBER), ClubHttp.secretRequest(request)));
    }

    @POST
    @Path("/{club}/roster")
    public Response addRoster(@RestPath String club, @BeanParam ApiRequest request) {
        var roster = ClubForms.roster(request);
        return ClubHttp.send(
                request.flag("dryRun")
                        ? members.tryRoster(Club.id(club), roster, ClubHttp.request(request))
                        : members.addRoster(Club.id(club), roster, ClubHttp.request(request)));
    }

    @GET
    @Path("/{club}/members")
    public Response list(@RestPath String club, @BeanParam ApiRequest request) {
        var page = queries.members(queries.club(club), ClubHttp.cursor(request), ClubHttp.limit(request));
        return ClubHttp.send(presenter.members(page, ClubHttp.presentation(request)));
    }

    @GET
    @Path("/{club}/me")
    public Response me(@RestPath String club, @BeanParam ApiRequest request) {
        var member =
                policies.of(queries.club(club).id(), Callers.principal(request)).requireMember();
        return ClubHttp.send(presenter.member(member, null, ClubHttp.presentation(request)));
    }

    @GET
    @Path("/{club}/members/{member}")
    public Response read(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        return ClubHttp.send(
                presenter.member(queries.member(queries.club(club), member), null, ClubHttp.presentation(request)));
    }

    @PATCH
    @Path("/{club}/members/{member}")
    public Response edit(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        return ClubHttp.send(
                members.edit(Club.id(club), member, request.body(ClubForms.MEMBER_EDIT), ClubHttp.request(request)));
    }

    @DELETE
    @Path("/{club}/members/{member}")
    public Response erase(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        members.erase(Club.id(club), member, ClubHttp.request(request));
        return Response.noContent().build();
    }

    @POST
    @Path("/{club}/members/{member}/codes")
    public Response issueCode(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        return ClubHttp.send(
                members.issueCode(Club.id(club), member, request.body(ClubForms.REVOKES), ClubHttp.request(request)));
    }

    @POST
    @Path("/{club}/tokens")
    public Response redeem(@RestPath String club, @BeanParam ApiRequest request) {
        return ClubHttp.send(
                members.redeem(Club.id(club), request.body(ClubForms.CODE), ClubHttp.secretRequest(request)));
    }

    @GET
    @Path("/{club}/members/{member}/results")
    public Response results(@RestPath String club, @RestPath String member, @BeanParam ApiRequest request) {
        var found = queries.member(queries.club(club), member);
        var page = queries.results(
                found, ClubForms.gameType(request, types).name(), ClubHttp.cursor(request), ClubHttp.limit(request));
        return ClubHttp.send(presenter.results(page, ClubHttp.presentation(request)));
    }
}
