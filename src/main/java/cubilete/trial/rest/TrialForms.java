package cubilete.trial.rest;

import cubilete.club.Club;
import cubilete.error.Reason;
import cubilete.game.codec.CommonFields;
import cubilete.generala.HouseRulesJson;
import cubilete.generala.rules.Hand;
import cubilete.generala.strategy.Move;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.trial.TrialService;
import cubilete.trial.play.Deal;
import java.util.List;
import java.util.stream.Stream;

/** The bodies of a trial's routes. */
final class TrialForms {
    private static final int USUAL_GAMES = 100;
    private static final int LONGEST_SEED = 200;

    private static final Value<List<Integer>> FACES = Values.list(Hand.SIZE, Values.number(1, Hand.FACES));

    /** It is stored and shown, unlike a game's. */
    private static final Value<String> SEED = (path, json) -> {
        var seed = CommonFields.SEED.read(path, json);
        Values.requireAtMost(LONGEST_SEED, path, seed);
        if (seed.chars().anyMatch(Character::isISOControl)) {
            throw Reason.BAD_CHARACTERS.at(path, "field.control-characters");
        }
        return seed;
    };

    private static final Form<Move> MOVE = Form.of("box holdFaces", fields -> {
        if (fields.has("box")) {
            fields.forbid("holdFaces", "field.excludes", "other", "box");
        }
        var faces = fields.get("holdFaces", FACES).orElse(List.of());
        return fields.get("box", HouseRulesJson.BOX).map(Move::score).orElseGet(() -> Move.hold(faces));
    });

    static final Form<TrialService.Step> STEP = Form.of("step moves", fields -> {
        var moves = fields.list("moves", Deal.MAX_GAMES, MOVE);
        return new TrialService.Step(
                fields.require("step", Values.number(0, Integer.MAX_VALUE), Message.of("trial.field.give-step")),
                moves);
    });

    static final Form<TrialService.Setup> SETUP = Form.of("name games rules seed club player", fields -> {
        var name = fields.get("name", CommonFields.NEW_NAME).orElse(null);
        var games = fields.get("games", Values.number(1, Deal.MAX_GAMES));
        if (!fields.has("club")) {
            fields.forbid("player", "trial.field.needs-club", "other", "club");
            var seed = fields.get("seed", SEED).orElse(null);
            return new TrialService.Alone(
                    name, fields.object("rules", HouseRulesJson.IN_FULL), games.orElse(USUAL_GAMES), seed);
        }
        Stream.of("rules", "seed").forEach(field -> fields.forbid(field, "trial.field.the-clubs", "other", "club"));
        if (games.orElse(Deal.MAX_GAMES) != Deal.MAX_GAMES) {
            fields.forbid("games", "trial.field.club-games", "other", "club", "max", Deal.MAX_GAMES);
        }
        var player = fields.get("player", CommonFields.NAME).orElse(null);
        return new TrialService.InClub(
                name, Club.id(fields.require("club", Values.TEXT, Message.of("field.give-text"))), player);
    });

    private TrialForms() {}
}
