package cubilete.oca.rest;

import cubilete.engine.Settings;
import cubilete.game.access.Permission;
import cubilete.game.codec.CommonFields;
import cubilete.game.play.Submission;
import cubilete.game.rest.CommandForm;
import cubilete.oca.BoardJson;
import cubilete.oca.OddsService;
import cubilete.oca.commands.OcaScript;
import cubilete.oca.odds.OcaSimulation;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.platform.json.Form;
import cubilete.platform.json.JsonBody;
import cubilete.platform.json.Values;

/** The bodies of Oca's own routes. */
final class OcaRequests {

    static final CommandForm<Oca> MOVE = CommandForm.of(Permission.PLAYER, "player dice entropy", (fields, game) -> {
        var input = CommonFields.throwInput(
                fields, game.board().diceCount(), game.board().maxSuppliedDie());
        return new OcaMove(CommonFields.player(fields), input);
    });

    static final Form<OddsService.Trial> TRIAL = Form.of("rules playerCount games seed", fields -> {
        int playerCount = fields.get("playerCount", Values.number(1, Settings.MAX_PLAYERS))
                .orElse(2);
        int games = fields.get("games", Values.number(1, 1_000_000)).orElse(10_000);
        var seed = CommonFields.seed(fields);
        OcaSimulation.checkLimits(playerCount, games);
        return new OddsService.Trial(fields.object("rules", BoardJson.BOARD), playerCount, games, seed);
    });

    private OcaRequests() {}

    static Submission<Oca> script(String body) {
        return new Submission.Lines<>(OcaScript.of(JsonBody.unwrapped(body)));
    }
}
