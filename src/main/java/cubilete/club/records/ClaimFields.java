package cubilete.club.records;

import cubilete.club.sheet.Place;
import cubilete.club.standings.Costs;
import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.game.GameType;
import cubilete.game.GameTypes;
import cubilete.game.codec.CommonFields;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.text.Typed;
import java.util.List;

/** The fields of a result and of its players, which JSON and the columns of a sheet share. */
public record ClaimFields(GameTypes types, Days days) {

    static final String OF_GAME = "id game playedAt recorded contested";
    static final String OF_PLAYER = "name member total won rounds turns cost costSquares";

    // Beyond what any house rules can give, since earlier seasons may have had any.
    static final Value<Integer> TOTAL = Values.number(0, 20_000);
    private static final int MAX_ROUNDS = 12;
    private static final Value<Long> COST = millionths(20_000);
    private static final Value<Long> SQUARES = millionths(100_000_000);

    private static final Value<String> ID = (path, json) -> {
        var id = Typed.trim(Values.key(64).read(path, json));
        // It must serve in a path, and come back the same from a sheet.
        if (id.matches("\\.{0,2}")) {
            throw Reason.BAD_CHARACTERS.at(path, "field.only-dots");
        }
        return id;
    };

    /** A whole body. What a page of results has besides is taken and left aside. */
    public Form<List<Claim>> body() {
        Value<Claim.Score> player = (path, json) ->
                Form.of(OF_PLAYER, fields -> score(fields, Place.of(path))).read(path, json);
        Value<Claim> result = (path, json) -> Form.of(
                        OF_GAME + " players",
                        fields -> claim(
                                fields,
                                Place.of(path),
                                fields.require(
                                        "players",
                                        Values.list(Settings.MAX_PLAYERS, player),
                                        Message.of("field.results.give-players"))))
                .read(path, json);
        return Form.of("results next", fields -> {
            fields.get("next", Values.TEXT);
            return fields.list("results", Claim.MOST_AT_ONCE, result);
        });
    }

    Claim claim(Fields fields, Place place, List<Claim.Score> players) {
        var id = fields.get("id", ID).orElse(null);
        var type = fields.<GameType<?>>get("game", types::read).orElse(types.byDefault());
        var contested = fields.get("contested", Values.FLAG).orElse(null);
        fields.get("recorded", Values.FLAG);
        return new Claim(
                place,
                id,
                type,
                fields.require("playedAt", days, Message.of("field.results.give-day")),
                contested,
                players);
    }

    static Claim.Score score(Fields fields, Place place) {
        var total = fields.get("total", TOTAL).orElse(null);
        var won = fields.get("won", Values.FLAG).orElse(null);
        int rounds = fields.get("rounds", Values.number(0, MAX_ROUNDS)).orElse(0);
        var costs = new Costs(
                rounds,
                fields.get("turns", Values.number(0, rounds)).orElse(0),
                fields.get("cost", COST).orElse(0L),
                fields.get("costSquares", SQUARES).orElse(0L));
        if (costs.turns() == 0 && costs.cost() + costs.squares() > 0) {
            fields.forbid(costs.cost() > 0 ? "cost" : "costSquares", "field.goes-with", "other", "turns");
        }
        // Another club has other ids, so only the name says who it is.
        fields.get("member", Values.TEXT);
        var name = fields.require("name", CommonFields.NAME, Message.of("field.give-name"));
        return new Claim.Score(place, name, total, won, costs);
    }

    private static Value<Long> millionths(int max) {
        return (path, json) -> {
            if (!json.isNumber() || json.doubleValue() < 0 || json.doubleValue() > max) {
                throw Reason.OUT_OF_RANGE.at(
                        path,
                        "field.results.not-figure",
                        "min",
                        0,
                        "max",
                        max,
                        "value",
                        Typed.excerpt(json.toString()));
            }
            return Costs.millionths(json.doubleValue());
        };
    }
}
