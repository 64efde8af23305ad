package cubilete.generala.rules;

import cubilete.engine.Command;
import cubilete.engine.EndReason;
import cubilete.engine.Event;
import cubilete.engine.Places;
import cubilete.engine.Table;
import cubilete.error.ErrorCode;
import cubilete.error.Reason;
import cubilete.text.Message;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes what a written box holds. {@code player} may be left out in a solitaire. */
public record ScoreCorrection(@Nullable String player, Box box, int points) implements Command.Correction {

    @Override
    public ScoreCorrection of(@Nullable String owner) {
        return new ScoreCorrection(owner, box, points);
    }

    /** The event, if the rules could have given the card that it leaves. */
    GeneralaEvent.Corrected judge(Generala game) {
        var name = owner(game.table());
        var card = game.card(name);
        if (!card.has(box)) {
            throw ErrorCode.BOX_NOT_ALLOWED.because("generala.rule.not-written", "player", name, "box", box);
        }
        checkCard(game.rules(), card);
        checkServedWin(game, name);
        var after = game.corrected(name, box, points);
        var totals = new LinkedHashMap<String, Integer>();
        after.table().names().forEach(each -> totals.put(each, after.score(each)));
        return new GeneralaEvent.Corrected(
                name,
                box,
                points,
                card.pointsIn(box),
                totals,
                Places.of(after),
                after.table().winners());
    }

    private String owner(Table table) {
        if (player == null && table.players().size() > 1) {
            throw Reason.MISSING.at("player", "field.missing", "advice", Message.of("generala.field.whose-card"));
        }
        return player == null ? table.names().get(0) : table.player(player).name();
    }

    private void checkCard(HouseRules rules, Card card) {
        var possible = rules.possiblePoints(box, card.hasGenerala());
        if (!possible.contains(points)) {
            throw Reason.NOT_ONE_OF.at(
                    "points", "generala.field.points-for-box", "box", box, "choices", possible, "value", points);
        }
        if (box == Box.GENERALA && points == 0 && card.pointsIn(Box.GENERALA_DOBLE) > 0) {
            throw Reason.IMPOSSIBLE.at("points", "generala.field.doble-rests-on-it");
        }
        if (rules.isCrossedOut(box, points) && !rules.mayCrossOut(box, card)) {
            throw Reason.IMPOSSIBLE.at("points", "generala.field.zero-before-doble");
        }
    }

    /** A correction neither ends a game nor reopens one, so it may not make or unmake a served generala that wins. */
    private void checkServedWin(Generala game, String name) {
        var rules = game.rules();
        int before = game.card(name).pointsIn(box);
        if (!rules.servedGeneralaWins() || points == before) {
            return;
        }
        // A generala that was thrown here is still on the table, and in no box.
        boolean wonOnPad = new Event.Finished(EndReason.SERVED_GENERALA, List.of(name))
                        .equals(game.table().result())
                && !game.turn().hasDice();
        boolean unmakes = wonOnPad && before > 0 && before == servedGeneralaIn(rules);
        boolean mayBeLaterThrow = rules.servedOnAnyFullThrow() && !rules.servesEveryHand();
        if (unmakes || (rules.impliesServedGenerala(box, points) && !mayBeLaterThrow)) {
            throw Reason.IMPOSSIBLE.at("points", "generala.field.served-wins");
        }
    }

    private int servedGeneralaIn(HouseRules rules) {
        var hand = new Hand(Collections.nCopies(Hand.SIZE, box.isNumber() ? box.face() : 1));
        return rules.pointsFor(box, hand, true, true);
    }
}
