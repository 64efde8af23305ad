package cubilete.trial.play;

import cubilete.error.Reason;
import cubilete.error.Refusal;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Card;
import cubilete.generala.rules.Turn;
import cubilete.generala.strategy.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;

/** The games of a trial, side by side. A step makes one decision in each that is unfinished. */
public final class Solitaires {
    private final Deal deal;
    private final MoveCodes codes;

    /** Step after step, a code for each game. */
    private final byte[] moves;

    private final List<Solitaire> unfinished;

    private Solitaires(Deal deal, MoveCodes codes, byte[] moves, List<Solitaire> unfinished) {
        this.deal = deal;
        this.codes = codes;
        this.moves = moves;
        this.unfinished = List.copyOf(unfinished);
    }

    /** As they stood after so many steps of these {@link #moves}. Only the turn under way is played again. */
    public static Solitaires after(int steps, Deal deal, byte[] moves) {
        var codes = new MoveCodes(deal.rules());
        var unfinished = new ArrayList<Solitaire>();
        int end = steps * deal.games();
        for (int game = 0; game < deal.games(); game++) {
            var scores = new EnumMap<Box, Integer>(Box.class);
            int turnBegins = game;
            for (int at = game; at < end; at += deal.games()) {
                if (MoveCodes.isScore(moves[at])) {
                    scores.put(MoveCodes.box(moves[at]), codes.points(moves[at]));
                    turnBegins = at + deal.games();
                }
            }
            if (scores.size() < deal.rules().rounds()) {
                var solitaire = deal.begin(game, new Card(scores));
                for (int at = turnBegins; at < end; at += deal.games()) {
                    solitaire = solitaire.afterThrow(
                            MoveCodes.move(moves[at], solitaire.position().turn())
                                    .holdFaces());
                }
                unfinished.add(solitaire);
            }
        }
        return new Solitaires(deal, codes, Arrays.copyOf(moves, end), unfinished);
    }

    public Deal deal() {
        return deal;
    }

    public int step() {
        return moves.length / deal.games();
    }

    /** With the deal, all that there is to store. */
    public byte[] moves() {
        return moves.clone();
    }

    /** By number. */
    public List<Solitaire> unfinished() {
        return unfinished;
    }

    public boolean areOver() {
        return unfinished.isEmpty();
    }

    /** One move for each unfinished game, in order. It refuses them all for the first that is illegal. */
    public Solitaires play(List<Move> chosen) {
        int count = unfinished.size();
        if (chosen.size() != count) {
            throw Reason.WRONG_COUNT.at(
                    "moves", "trial.field.one-for-each", "min", count, "max", count, "size", chosen.size());
        }
        var longer = Arrays.copyOf(moves, moves.length + deal.games());
        Arrays.fill(longer, moves.length, longer.length, MoveCodes.NONE);
        var next = new ArrayList<Solitaire>();
        for (int at = 0; at < count; at++) {
            var solitaire = unfinished.get(at);
            try {
                longer[moves.length + solitaire.game()] = play(solitaire, chosen.get(at), next);
            } catch (Refusal cause) {
                throw illegal(at, solitaire, cause);
            }
        }
        return new Solitaires(deal, codes, longer, next);
    }

    /** What was played in a game at that step, when its dice lay so. */
    Move played(int step, int game, Turn before) {
        return MoveCodes.move(moves[step * deal.games() + game], before);
    }

    /** Returns the move's code, and adds the game to {@code next} unless it has ended. */
    private byte play(Solitaire solitaire, Move move, List<Solitaire> next) {
        var box = move.box();
        if (box == null) {
            var thrown = solitaire.afterThrow(move.holdFaces());
            next.add(thrown);
            return MoveCodes.ofThrow(thrown.position().turn());
        }
        var card = solitaire.position().written(box);
        if (card.roundsPlayed() < deal.rules().rounds()) {
            next.add(deal.begin(solitaire.game(), card));
        }
        return codes.ofScore(box, card.pointsIn(box));
    }

    private static Refusal illegal(int index, Solitaire solitaire, Refusal cause) {
        var position = solitaire.position();
        var why =
                cause.faults().stream().map(Refusal.Fault::sentence).findFirst().orElse(cause.detail());
        return Reason.IMPOSSIBLE.at(
                "moves[" + index + "]",
                "trial.field.illegal",
                "cause",
                why,
                "code",
                cause.code().word(),
                "game",
                solitaire.game(),
                "dice",
                position.turn().dice(),
                "rollsLeft",
                position.turn().rollsLeft(),
                "open",
                position.rules().openOn(position.card()));
    }
}
