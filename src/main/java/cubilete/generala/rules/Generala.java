package cubilete.generala.rules;

import cubilete.dice.Dice;
import cubilete.engine.Command;
import cubilete.engine.EndReason;
import cubilete.engine.Event;
import cubilete.engine.Game;
import cubilete.engine.Player;
import cubilete.engine.Settings;
import cubilete.engine.Table;
import cubilete.error.Reason;
import cubilete.generala.rules.GeneralaEvent.Rolled;
import cubilete.generala.rules.GeneralaEvent.Scored;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game of Generala. A player who has written nothing has no entry in {@code cards}. */
public record Generala(Table table, HouseRules rules, Map<String, Card> cards, Turn turn) implements Game<Generala> {

    public static Generala of(Settings settings, HouseRules rules) {
        return new Generala(Table.empty(settings), rules, Map.of(), Turn.fresh(rules));
    }

    @Override
    public Generala unplayed() {
        return of(table.settings(), rules);
    }

    public Card card(String player) {
        return cards.getOrDefault(player, Card.BLANK);
    }

    /** The position of the player in turn. */
    public Position position() {
        return new Position(rules, card(table.current().name()), turn);
    }

    @Override
    public int score(String player) {
        return card(player).total();
    }

    /** From 1; it stays where the game ended. */
    public int round() {
        var players = table.active().isEmpty() ? table.players() : table.active();
        int played = players.stream()
                .mapToInt(player -> card(player.name()).roundsPlayed())
                .min()
                .orElse(0);
        return Math.min(played + 1, rules.rounds());
    }

    @Override
    public List<String> moves() {
        if (turn.rollsLeft() == 0) {
            return List.of("score");
        }
        boolean scorepad = table.settings().dicePolicy() == Settings.DicePolicy.ANY;
        return turn.hasDice() || scorepad ? List.of("roll", "score") : List.of("roll");
    }

    @Override
    public List<Event> judge(Command.Move move, String player, Dice dice) {
        if (move instanceof GeneralaMove.Roll roll) {
            return List.of(roll(player, roll, dice));
        } else if (move instanceof GeneralaMove.Score score) {
            return List.of(position().score(player, score.box()));
        } else if (move instanceof GeneralaMove.WriteHand whole) {
            var scored = scorepad("dice")
                    .write(player, whole.box(), whole.hand(), whole.served() || rules.servesEveryHand());
            return wholeTurn(scored, scored.served() && whole.hand().isFiveAlike());
        } else if (move instanceof GeneralaMove.WritePoints whole) {
            var scored = scorepad("points").write(player, whole.box(), whole.points());
            return wholeTurn(scored, rules.impliesServedGenerala(whole.box(), whole.points()));
        }
        throw new IllegalArgumentException("Generala has no move " + move.getClass());
    }

    @Override
    public Event correct(Command.Correction correction) {
        return ((ScoreCorrection) correction).judge(this);
    }

    @Override
    public Optional<Event> consequence() {
        var player = table.current().name();
        if (rules.servedGeneralaWins() && turn.isServedGenerala(rules)) {
            return Optional.of(servedWin(player));
        }
        // Play goes round, so when the next card is complete they all are.
        if (card(player).roundsPlayed() == rules.rounds()) {
            return Optional.of(new Event.Finished(EndReason.COMPLETED, leaders()));
        }
        return Optional.empty();
    }

    @Override
    public Generala evolve(Event event) {
        if (event instanceof Rolled rolled) {
            return new Generala(
                    table.afterThrow(rolled.player(), rolled.thrown()),
                    rules,
                    cards,
                    turn.after(rolled.heldPositions(), rolled.dice(), rules));
        } else if (event instanceof Scored scored) {
            var written = cardsWith(scored.player(), card(scored.player()).write(scored.box(), scored.points()));
            return new Generala(table.endTurn(scored.player()), rules, written, Turn.fresh(rules));
        } else if (event instanceof GeneralaEvent.Corrected corrected) {
            return corrected(corrected.player(), corrected.from(), corrected.box(), corrected.points());
        }
        boolean turnEnds = event instanceof Event.Resigned resigned
                && resigned.player().equals(table.current().name());
        return new Generala(table.evolve(event), rules, cards, turnEnds ? Turn.fresh(rules) : turn);
    }

    /** Only a game that was won on points may change hands. */
    Generala corrected(String player, Box from, Box box, int points) {
        var after = new Generala(
                table, rules, cardsWith(player, card(player).without(from).write(box, points)), turn);
        boolean onPoints = table.result() != null && table.result().reason() == EndReason.COMPLETED;
        return new Generala(
                table.afterCorrection(onPoints ? after.leaders() : table.winners()), rules, after.cards, turn);
    }

    private Map<String, Card> cardsWith(String player, Card card) {
        var written = new HashMap<>(cards);
        written.put(player, card);
        return Map.copyOf(written);
    }

    private Rolled roll(String player, GeneralaMove.Roll roll, Dice dice) {
        var held = turn.positionsOf(roll.hold(), rules);
        var thrown = roll.input().onto(table, Hand.SIZE - held.size(), Hand.FACES, Hand.FACES, dice);
        return new Rolled(player, thrown, turn.diceAfter(held, thrown.thrown()), held);
    }

    private Position scorepad(String field) {
        table.settings().requireOwnDice(field);
        if (turn.hasDice()) {
            throw Reason.CONFLICT.at(field, "generala.field.turn-begun");
        }
        return position();
    }

    private List<Event> wholeTurn(Scored scored, boolean servedGenerala) {
        boolean wins = rules.servedGeneralaWins() && servedGenerala;
        return wins ? List.of(scored, servedWin(scored.player())) : List.of(scored);
    }

    private static Event servedWin(String player) {
        return new Event.Finished(EndReason.SERVED_GENERALA, List.of(player));
    }

    private List<String> leaders() {
        var names = table.active().stream().map(Player::name).toList();
        int best = names.stream().mapToInt(name -> card(name).total()).max().orElseThrow();
        return names.stream().filter(name -> card(name).total() == best).toList();
    }
}
