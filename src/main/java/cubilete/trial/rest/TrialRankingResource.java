package cubilete.trial.rest;

import cubilete.club.Club;
import cubilete.club.member.ClubAccess;
import cubilete.club.rest.Answers;
import cubilete.club.rest.Spreadsheet;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.trial.TrialRanking;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.RestPath;

/** A club's ranking of its members' programs. */
@Path("/clubs")
public class TrialRankingResource {
    @Inject
    ClubAccess access;

    @Inject
    TrialRanking ranking;

    @GET
    @Path("/{club}/trials")
    public Response read(@RestPath String club, @BeanParam ApiRequest request) {
        var found = access.read(Club.id(club), request.caller());
        var after = request.cursor();
        int limit = request.limit();
        var csv = Spreadsheet.askedFor(request).orElse(null);
        if (csv != null) {
            csv.row("rank", "member", "name", "trial", "finishedAt", "attempts", "skill", "skillMargin");
            ranking.readAll(
                    found,
                    request.budget(),
                    row -> csv.row(
                            row.rank(),
                            row.member(),
                            row.name(),
                            row.trial(),
                            row.finishedAt(),
                            row.attempts(),
                            row.skill(),
                            row.skillMargin()),
                    row -> csv.row(null, row.member(), row.name(), null, null, row.attempts(), null, null));
            return Responses.csv(csv.bytes(), "trials.csv");
        }
        return Responses.of(Answers.page(
                request.presentation(),
                "standings",
                ranking.page(found, after, limit),
                "trial.view.ranking",
                2,
                (row, language) -> Answers.cells(
                        row.rank(), row.name(), row.skill(), row.skillMargin(), row.attempts(), row.trial())));
    }
}
