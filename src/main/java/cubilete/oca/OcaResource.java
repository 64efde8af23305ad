package cubilete.oca;

import static java.util.stream.Collectors.joining;

import cubilete.dice.Seed;
import cubilete.http.Call;
import cubilete.http.GameResource;
import cubilete.http.Replies;
import cubilete.json.Form;
import cubilete.json.Text;
import cubilete.json.Values;
import cubilete.oca.commands.Script;
import cubilete.oca.odds.OcaSimulation;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.service.Change;
import cubilete.service.Requests;
import cubilete.service.Role;
import cubilete.table.Code;
import cubilete.table.Command;
import cubilete.table.Settings;
import cubilete.work.Workshop;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.jboss.resteasy.reactive.RestPath;

/** Oca's own routes. */
@Path("/oca")
public class OcaResource extends GameResource<Oca> {

    private record Trial(Board board, int playerCount, int games, Seed seed) {}

    private static final Form<Trial> TRIAL = Form.of("rules playerCount games seed", fields -> {
        int playerCount = fields.get("playerCount", Values.number(1, Settings.MAX_PLAYERS))
                .orElse(2);
        int games = fields.get("games", Values.number(1, 1_000_000)).orElse(10_000);
        var seed = Requests.seed(fields);
        OcaSimulation.checkLimits(playerCount, games);
        return new Trial(fields.object("rules", BoardJson.BOARD), playerCount, games, seed);
    });

    private final Races races;
    private final Workshop workshop;

    OcaResource(Races races, Workshop workshop) {
        this.races = races;
        this.workshop = workshop;
    }

    @POST
    @Path("/{id}/move")
    public Response move(@RestPath String id, @BeanParam Call call) {
        return change(
                id,
                call,
                Role.PLAYER,
                change -> change.move(call.body(Form.of("player dice entropy", fields -> {
                    var board = change.game().board();
                    var shake = Requests.shake(fields, board.diceCount(), board.maxSuppliedDie());
                    return new OcaMove(change.playsAs(Requests.player(fields)), shake);
                }))));
    }

    @POST
    @Path("/{id}/commands")
    public Response commands(@RestPath String id, @BeanParam Call call) {
        return change(id, call, Role.PLAYER, change -> {
            var replies = Script.of(Text.decode(call.bytes()))
                    .run(change::game, command -> change.apply(authorised(command, change)));
            return call.prefers("application/json", "text/plain")
                    ? change.answerJson(change.json().putPOJO("replies", replies))
                    : change.answerText(
                            replies.stream().map(reply -> reply.text() + "\n").collect(joining()));
        });
    }

    @GET
    @Path("/{id}/odds")
    @Blocking
    public CompletionStage<Response> odds(@RestPath String id, @BeanParam Call call) {
        return races.chances(match(id).game(), call.budget()).thenApply(Replies::json);
    }

    @POST
    @Path("/simulations")
    @Blocking
    public CompletionStage<Response> simulate(@BeanParam Call call) {
        var trial = call.body(TRIAL);
        return workshop.run(
                Workshop.Job.SIMULATION,
                call.budget(),
                () -> Replies.json(OcaSimulation.run(trial.board(), trial.playerCount(), trial.games(), trial.seed())));
    }

    private static Command authorised(Command command, Change<Oca> change) {
        if (command instanceof OcaMove move) {
            return new OcaMove(change.playsAs(move.player()), move.shake());
        }
        if (change.game().table().settings().hasSeats()) {
            throw Code.NOT_ALLOWED.because(
                    "A text reply cannot carry a token, so add player is refused here. Join with /players.");
        }
        return command;
    }
}
