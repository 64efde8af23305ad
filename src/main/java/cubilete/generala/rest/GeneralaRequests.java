package cubilete.generala.rest;

import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.Settings;
import cubilete.game.access.Permission;
import cubilete.game.codec.CommonFields;
import cubilete.game.rest.CommandForm;
import cubilete.generala.HouseRulesJson;
import cubilete.generala.StrategyService;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Hold;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Positions;
import cubilete.generala.rules.ScoreCorrection;
import cubilete.generala.strategy.Simulation;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import java.util.List;
import java.util.Map;

/** The bodies of Generala's own routes. */
final class GeneralaRequests {

    static final CommandForm<Generala> ROLL =
            CommandForm.of(Permission.PLAYER, "player holdFaces holdPositions dice entropy", GeneralaRequests::roll);

    static final CommandForm<Generala> SCORE =
            CommandForm.of(Permission.PLAYER, "player box dice served points", GeneralaRequests::score);

    static final CommandForm<Generala> CORRECT =
            CommandForm.of(Permission.REFEREE, "player from box points", GeneralaRequests::correct);

    static final Form<Position> POSITION = Form.of("rules scores dice rollsLeft", GeneralaRequests::position);

    static final Form<StrategyService.Lineup> LINEUP = Form.of("rules bots games seed", fields -> {
        var bots = fields.get("bots", Values.list(Settings.MAX_PLAYERS, CommonFields.LEVEL))
                .orElse(List.of(BotLevel.OPTIMAL));
        int games = fields.get("games", Values.number(1, 1_000_000)).orElse(1_000);
        var seed = CommonFields.seed(fields);
        Simulation.checkLimits(bots, games);
        return new StrategyService.Lineup(fields.object("rules", HouseRulesJson.RULES), bots, games, seed);
    });

    private static final Value<Integer> FACE = Values.number(1, Hand.FACES);
    private static final Value<Integer> POINTS = Values.number(0, 2 * HouseRules.MAX_POINTS);

    private GeneralaRequests() {}

    private static Command roll(Fields fields, Generala game) {
        var player = CommonFields.player(fields);
        var faces = fields.list("holdFaces", Hand.SIZE, FACE);
        var positions = fields.list("holdPositions", Hand.SIZE, Values.number(0, Hand.SIZE - 1));
        var input = CommonFields.throwInput(fields, Hand.SIZE, Hand.FACES);
        return new GeneralaMove.Roll(player, new Hold(faces, positions), input);
    }

    private static Command score(Fields fields, Generala game) {
        var player = CommonFields.player(fields);
        var dice = fields.list("dice", Hand.SIZE, FACE);
        boolean served = fields.get("served", Values.FLAG).orElse(false);
        var points = fields.get("points", POINTS);
        if (fields.has("dice")) {
            fields.forbid("points", "field.excludes", "other", "dice");
        } else if (served) {
            fields.forbid("served", "generala.field.served-needs-dice", "other", "dice");
        }
        var box = box(fields, game);
        if (!dice.isEmpty()) {
            return new GeneralaMove.WriteHand(player, box, new Hand(dice), served);
        }
        return points.isPresent()
                ? new GeneralaMove.WritePoints(player, box, points.get())
                : new GeneralaMove.Score(player, box);
    }

    private static Command correct(Fields fields, Generala game) {
        var player = CommonFields.player(fields);
        var from = fields.get("from", HouseRulesJson.BOX);
        var box = box(fields, game);
        return new ScoreCorrection(
                player,
                from.orElse(box),
                box,
                fields.require("points", POINTS, Message.of("generala.field.give-points")));
    }

    private static Box box(Fields fields, Generala game) {
        return fields.require(
                "box",
                HouseRulesJson.BOX,
                Message.of("generala.field.name-a-box", "choices", game.rules().boxes()));
    }

    private static Position position(Fields fields) {
        var card = new Card(
                fields.get("scores", Values.map(HouseRulesJson.BOX, POINTS)).orElse(Map.of()));
        var dice = fields.list("dice", Hand.SIZE, FACE);
        var rollsLeft = fields.get("rollsLeft", Values.number(0, HouseRules.MAX_THROWS));
        var rules = fields.object("rules", HouseRulesJson.RULES);
        return Positions.described(
                rules, card, dice, rollsLeft.orElse(rules.throwsPerTurn() - (dice.isEmpty() ? 0 : 1)));
    }
}
