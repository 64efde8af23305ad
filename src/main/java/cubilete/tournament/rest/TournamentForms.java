package cubilete.tournament.rest;

import cubilete.club.rest.ClubForms;
import cubilete.engine.Settings;
import cubilete.game.GameTypes;
import cubilete.game.codec.CommonFields;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Message;
import cubilete.tournament.Format;
import cubilete.tournament.TournamentService;
import java.util.Optional;

/** The bodies of a tournament's routes. */
final class TournamentForms {

    static final Form<Optional<String>> ENTRANT = Form.of("player", fields -> fields.get("player", CommonFields.NAME));

    private static final Value<Format.RankBy> RANK_BY = Values.word(Format.RankBy.class);
    private static final Value<Format.Entry> ENTRY = Values.word(Format.Entry.class);
    private static final Value<Settings.DicePolicy> DICE_POLICY = Values.word(Settings.DicePolicy.class);
    private static final Value<Integer> ROUNDS = Values.number(1, Format.MAX_ROUNDS);

    static final Form<Format.Edit> EDIT = Form.of(
            "name rounds finalists entry autoNext",
            fields -> new Format.Edit(
                    fields.get("name", CommonFields.NEW_NAME).orElse(null),
                    fields.get("rounds", ROUNDS).orElse(null),
                    finalists(fields).orElse(null),
                    fields.get("entry", ENTRY).orElse(null),
                    fields.get("autoNext", Values.FLAG).orElse(null)));

    private TournamentForms() {}

    static Form<TournamentService.Setup> setup(GameTypes types) {
        return Form.of(
                "name game players tableSize rounds finalists rankBy autoNext turnSeconds dicePolicy advice entry",
                fields -> new TournamentService.Setup(
                        format(fields, types), fields.list("players", Format.MAX_PLAYERS, CommonFields.NAME)));
    }

    private static Format format(Fields fields, GameTypes types) {
        var type = ClubForms.gameType(fields, types);
        var rankBy = fields.get("rankBy", RANK_BY).orElse(Format.RankBy.PLACES);
        if (rankBy == Format.RankBy.POINTS && !type.hasTotals()) {
            fields.forbid("rankBy", "field.no-points", "other", "game", "game", type.name());
        }
        var givenSize = fields.get("tableSize", Values.number(2, Settings.MAX_PLAYERS));
        int tableSize = givenSize.orElse(4);
        int finalists = finalists(fields).orElse(0);
        if (finalists > tableSize && givenSize.isPresent() == fields.has("tableSize")) {
            fields.forbid("finalists", "field.final-is-one-table", "other", "tableSize", "max", tableSize);
        }
        int rounds = fields.get("rounds", ROUNDS).orElse(3);
        boolean autoNext = fields.get("autoNext", Values.FLAG).orElse(false);
        var turnSeconds = fields.get("turnSeconds", CommonFields.TURN_SECONDS).orElse(null);
        var dicePolicy = fields.get("dicePolicy", DICE_POLICY).orElse(Settings.DicePolicy.SERVER);
        boolean advice = fields.get("advice", Values.FLAG).orElse(false);
        var entry = fields.get("entry", ENTRY).orElse(Format.Entry.BEFORE_START);
        var name = fields.require("name", CommonFields.NEW_NAME, Message.of("field.name-the-tournament"));
        return new Format(
                name,
                type.name(),
                tableSize,
                rounds,
                finalists,
                rankBy,
                autoNext,
                turnSeconds,
                dicePolicy,
                advice,
                entry,
                false);
    }

    private static Optional<Integer> finalists(Fields fields) {
        var finalists = fields.get("finalists", Values.number(0, Settings.MAX_PLAYERS));
        if (finalists.orElse(0) == 1) {
            fields.forbid("finalists", "field.lone-finalist");
        }
        return finalists;
    }
}
