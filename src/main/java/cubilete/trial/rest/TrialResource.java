package cubilete.trial.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import cubilete.club.rest.Answers;
import cubilete.club.rest.ClubChanges;
import cubilete.platform.http.ApiRequest;
import cubilete.platform.http.Responses;
import cubilete.platform.retry.Answer;
import cubilete.platform.retry.IdempotencyKey;
import cubilete.platform.retry.Retries;
import cubilete.trial.Trial;
import cubilete.trial.TrialQueue;
import cubilete.trial.TrialService;
import cubilete.trial.TrialState;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestPath;

/** The routes of a trial. */
@Path(TrialResource.TRIALS)
public class TrialResource {
    static final String TRIALS = "/generala/trials";

    @Inject
    TrialService trials;

    @Inject
    TrialQueue queue;

    @Inject
    ClubChanges changes;

    @Inject
    Retries retries;

    /** Only the trial's id is kept for a repeat. The rest of the answer is large, and the seed gives it again. */
    @POST
    public Response begin(@BeanParam ApiRequest request) {
        request.key().ifPresent(IdempotencyKey::requireSecret);
        var setup = request.body(TrialForms.SETUP);
        return queue.inTurn(request.budget(), () -> {
            var id = UUID.fromString(new String(store(setup, request).body(), UTF_8));
            return Responses.of(Answers.at(pathOf(id), trials.readFirstStep(id, request.budget(), show(request))));
        });
    }

    @GET
    @Path("/{id}")
    public Response read(@RestPath String id, @BeanParam ApiRequest request) {
        var trial = trials.find(Trial.id(id));
        Supplier<Answer> answer = () -> trials.read(trial, request.budget(), show(request));
        return Responses.of(trial.isFinished() ? answer.get() : queue.inTurn(request.budget(), answer));
    }

    @POST
    @Path("/{id}/moves")
    public Response play(@RestPath String id, @BeanParam ApiRequest request) {
        return queue.inTurn(request.budget(), () -> {
            var step = request.body(TrialForms.STEP);
            var trial = Trial.id(id);
            return Responses.of(retries.once(trial, () -> trials.play(trial, step, request.caller(), show(request))));
        });
    }

    @DELETE
    @Path("/{id}")
    public Response delete(@RestPath String id, @BeanParam ApiRequest request) {
        var trial = Trial.id(id);
        retries.once(trial, () -> trials.delete(trial, request.caller()));
        return Response.noContent().build();
    }

    static String pathOf(UUID id) {
        return TRIALS + "/" + id;
    }

    private Answer store(TrialService.Setup setup, ApiRequest request) {
        if (setup instanceof TrialService.InClub entry) {
            return changes.answer(entry.club(), request, () -> kept(trials.begin(entry, request.caller())));
        }
        return changes.outsideAClub(request, () -> {
            request.requireCreator();
            return kept(trials.begin((TrialService.Alone) setup));
        });
    }

    private static Answer kept(UUID id) {
        return new Answer(0, null, true, id.toString().getBytes(UTF_8));
    }

    private static Function<TrialState, Answer> show(ApiRequest request) {
        return state -> Answers.of(
                request.presentation(), TrialView.of(state), language -> new TrialText(state, language).draw());
    }
}
