package cubilete.generala;

import cubilete.dice.Seed;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Generala;
import cubilete.generala.rules.GeneralaMove;
import cubilete.generala.rules.Hand;
import cubilete.generala.rules.Hold;
import cubilete.generala.rules.HouseRules;
import cubilete.generala.rules.Position;
import cubilete.generala.rules.Positions;
import cubilete.generala.rules.Turn;
import cubilete.generala.strategy.Simulation;
import cubilete.json.Fields;
import cubilete.json.Form;
import cubilete.json.Value;
import cubilete.json.Values;
import cubilete.service.Change;
import cubilete.service.Requests;
import cubilete.table.Level;
import cubilete.table.Settings;
import cubilete.table.Words;
import java.util.List;
import java.util.Map;

/** The bodies of Generala's own routes. */
final class GeneralaRequests {

    /** What to simulate. */
    record Lineup(HouseRules rules, List<Level> bots, int games, Seed seed) {}

    static final Form<Position> POSITION = Form.of("rules scores dice rollsLeft", GeneralaRequests::position);

    static final Form<Lineup> LINEUP = Form.of("rules bots games seed", fields -> {
        var bots = fields.get("bots", Values.list(Settings.MAX_PLAYERS, Requests.LEVEL))
                .orElse(List.of(Level.OPTIMAL));
        int games = fields.get("games", Values.number(1, 1_000_000)).orElse(1_000);
        var seed = Requests.seed(fields);
        Simulation.checkLimits(bots, games);
        return new Lineup(fields.object("rules", HouseRulesJson.RULES), bots, games, seed);
    });

    private static final Value<Integer> FACE = Values.number(1, Hand.FACES);
    private static final Value<Integer> POINTS = Values.number(0, 2 * HouseRules.MAX_POINTS);

    private GeneralaRequests() {}

    static Form<GeneralaMove> roll(Change<Generala> change) {
        return Form.of("player holdFaces holdPositions dice entropy", fields -> {
            var player = change.playsAs(Requests.player(fields));
            var faces = fields.list("holdFaces", Hand.SIZE, FACE);
            var positions = fields.list("holdPositions", Hand.SIZE, Values.number(0, Hand.SIZE - 1));
            var shake = Requests.shake(fields, Hand.SIZE, Hand.FACES);
            return new GeneralaMove.Roll(player, new Hold(faces, positions), shake);
        });
    }

    static Form<GeneralaMove> score(Change<Generala> change) {
        return Form.of("player box dice served points", fields -> {
            var player = change.playsAs(Requests.player(fields));
            var dice = fields.list("dice", Hand.SIZE, FACE);
            boolean served = fields.get("served", Values.FLAG).orElse(false);
            var points = fields.get("points", POINTS);
            if (fields.has("dice")) {
                fields.forbid("points", "and dice cannot both be given. Send one of them");
            } else if (served) {
                fields.forbid("served", "goes with dice. Send the five dice too, or leave it out");
            }
            var box = fields.require(
                    "box",
                    HouseRulesJson.BOX,
                    "Name one of: " + Words.list(change.game().rules().boxes()));
            if (!dice.isEmpty()) {
                return new GeneralaMove.WriteHand(player, box, new Hand(dice), served);
            }
            return points.isPresent()
                    ? new GeneralaMove.WritePoints(player, box, points.get())
                    : new GeneralaMove.Score(player, box);
        });
    }

    private static Position position(Fields fields) {
        var card = new Card(
                fields.get("scores", Values.map(HouseRulesJson.BOX, POINTS)).orElse(Map.of()));
        var dice = fields.list("dice", Hand.SIZE, FACE);
        int rollsLeft = fields.get("rollsLeft", Values.number(0, Turn.ROLLS))
                .orElse(dice.isEmpty() ? Turn.ROLLS : Turn.ROLLS - 1);
        return Positions.described(fields.object("rules", HouseRulesJson.RULES), card, dice, rollsLeft);
    }
}
