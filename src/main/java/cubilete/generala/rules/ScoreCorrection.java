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

/**
 * Changes what a written box holds, or moves a score to the box in which it belonged.
 *
 * @param player may be left out in a solitaire
 * @param from the written box, which is {@code box} itself unless the score moves
 */
public record ScoreCorrection(@Nullable String player, Box from, Box box, int points) implements Command.Correction {

    @Override
    public ScoreCorrection of(@Nullable String owner) {
        return new ScoreCorrection(owner, from, box, points);
    }

    /** The event, if the rules could have given the card that it leaves. */
    GeneralaEvent.Corrected judge(Generala game) {
        var name = owner(game.table());
        var card = game.card(name);
        if (!card.has(from)) {
            throw ErrorCode.BOX_NOT_ALLOWED.because("generala.rule.not-written", "player", name, "box", from);
        }
        var rest = card.without(from);
        new Position(game.rules(), rest, Turn.fresh(game.rules())).requireOpen(box);
        checkCard(game.rules(), rest);
        checkServedWin(game, name);
        var after = game.corrected(name, from, box, points);
        var totals = new LinkedHashMap<String, Integer>();
        after.table().names().forEach(each -> totals.put(each, after.score(each)));
        return new GeneralaEvent.Corrected(
                name,
                from,
                box,
                points,
                card.pointsIn(from),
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

    /** {@code rest} is the card without the score that is corrected. */
    private void checkCard(HouseRules rules, Card rest) {
        rules.requirePossible(box, points, rest.hasGenerala());
        var card = rest.write(box, points);
        boolean moves = from != box;
        if (!card.hasGenerala() && card.pointsIn(Box.GENERALA_DOBLE) > 0) {
            throw moves
                    ? Reason.IMPOSSIBLE.at("from", "generala.field.needed-by", "box", Box.GENERALA_DOBLE)
                    : Reason.IMPOSSIBLE.at("points", "generala.field.doble-rests-on-it", "box", Box.GENERALA_DOBLE);
        }
        if (card.has(Box.GENERALA)
                && rules.isCrossedOut(Box.GENERALA, card.pointsIn(Box.GENERALA))
                && !rules.mayCrossOut(Box.GENERALA, card)) {
            throw box == Box.GENERALA
                    ? Reason.IMPOSSIBLE.at("points", "generala.field.zero-before-doble", "open", Box.GENERALA_DOBLE)
                    : Reason.IMPOSSIBLE.at("from", "generala.field.needed-by", "box", Box.GENERALA);
        }
    }

    /** A correction neither ends a game nor reopens one, so it may not make or unmake a served generala that wins. */
    private void checkServedWin(Generala game, String name) {
        var rules = game.rules();
        int before = game.card(name).pointsIn(from);
        if (!rules.servedGeneralaWins() || (points == before && from == box)) {
            return;
        }
        // A generala that was thrown here is still on the table, and in no box.
        boolean wonOnPad = new Event.Finished(EndReason.SERVED_GENERALA, List.of(name))
                        .equals(game.table().result())
                && !game.turn().hasDice();
        boolean unmakes = wonOnPad && before > 0 && before == servedGeneralaIn(from, rules);
        boolean mayBeLaterThrow = rules.servedOnAnyFullThrow() && !rules.servesEveryHand();
        if (unmakes || (rules.impliesServedGenerala(box, points) && !mayBeLaterThrow)) {
            throw Reason.IMPOSSIBLE.at("points", "generala.field.served-wins");
        }
    }

    private static int servedGeneralaIn(Box box, HouseRules rules) {
        var hand = new Hand(Collections.nCopies(Hand.SIZE, box.isNumber() ? box.face() : 1));
        return rules.pointsFor(box, hand, true, true);
    }
}
