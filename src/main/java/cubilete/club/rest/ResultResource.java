package cubilete.club.rest;

import cubilete.club.Club;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.Members;
import cubilete.club.records.Claim;
import cubilete.club.records.ClaimFields;
import cubilete.club.records.Days;
import cubilete.club.records.Recorder;
import cubilete.club.records.Records;
import cubilete.club.records.ResultsCsv;
import cubilete.game.GameTypes;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Downloads;
import cubilete.platform.http.Responses;
import cubilete.platform.json.Cursor;
import cubilete.platform.json.JsonBody;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.platform.retry.Answer;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a club's results. */
@Path("/clubs")
public class ResultResource {

    /** Reading so much of a body costs as much as one request. */
    private static final int BYTES_PER_REQUEST = 20_000;

    /** A game of twenty, as rows and as an answer. */
    private static final long MEMORY_PER_GAME = 16 * 1024;

    private static final Value<Days.Order> ORDER = Values.word(Days.Order.class);

    @Inject
    ClubChanges changes;

    @Inject
    ClubAccess access;

    @Inject
    Members members;

    @Inject
    Records records;

    @Inject
    Recorder recorder;

    @Inject
    ResultPresenter presenter;

    @Inject
    Downloads downloads;

    @Inject
    GameTypes types;

    @Inject
    Clock clock;

    @POST
    @Path("/{club}/results")
    public Response record(@RestPath String club, @BeanParam ApiRequest request) {
        var id = Club.id(club);
        boolean isDryRun = request.flag("dryRun");
        int sample = request.query("sample", 0, 0, 100);
        var zone = PeriodForm.zone(request);
        var claims = claims(request, new Days(request.query("dates", ORDER), zone, clock.instant()));
        Supplier<Answer> change = () -> presenter.outcome(
                recorder.record(id, claims, isDryRun, request.caller()),
                sample,
                isDryRun,
                zone,
                request.presentation());
        return isDryRun ? Responses.of(change.get()) : changes.once(id, request, change);
    }

    @GET
    @Path("/{club}/results")
    public Response list(@RestPath String club, @BeanParam ApiRequest request) {
        var id = access.read(Club.id(club), request.caller()).id;
        var filter = new Records.Filter(
                ClubForms.kind(request, types),
                request.query("player", ClubForms.member(id, members)).orElse(null),
                PeriodForm.read(request));
        var csv = Spreadsheet.askedFor(request).orElse(null);
        if (csv != null) {
            return downloads.csv(
                    request,
                    "results.csv",
                    (after, limit) -> records.page(id, filter, after.orElse(Cursor.TOP), limit),
                    csv.parts(presenter.sheet(csv)));
        }
        var page = records.page(id, filter, request.cursor().orElse(Cursor.TOP), request.limit(MEMORY_PER_GAME));
        return Responses.of(presenter.page(page, filter.period().zone(), request.presentation()));
    }

    @DELETE
    @Path("/{club}/results/{result}")
    public Response delete(@RestPath String club, @RestPath String result, @BeanParam ApiRequest request) {
        var clubId = Club.id(club);
        changes.unkept(clubId, () -> recorder.delete(clubId, result, request.caller()));
        return Response.noContent().build();
    }

    private List<Claim> claims(ApiRequest request, Days days) {
        if (request.bytes().length > BYTES_PER_REQUEST) {
            request.budget().spend(request.bytes().length / BYTES_PER_REQUEST);
        }
        var text = request.text();
        return ClubForms.isSheet(request, text)
                ? ResultsCsv.read(text, types, days)
                : new ClaimFields(types, days).body().read(new JsonBody(text));
    }
}
