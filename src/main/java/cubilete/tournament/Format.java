package cubilete.tournament;

import cubilete.engine.Settings;
import cubilete.platform.db.WordColumn;
import jakarta.persistence.Converter;
import jakarta.persistence.Embeddable;
import org.jspecify.annotations.Nullable;

/**
 * How a tournament is run. Fixed at creation.
 *
 * @param kind of game
 * @param rounds besides a final
 * @param finalists 0 for no final
 * @param ranksByScoreAlone only for one that had finished before a withdrawal cost a rank, and so keeps its ranks
 */
@Embeddable
public record Format(
        String name,
        String kind,
        int tableSize,
        int rounds,
        int finalists,
        RankBy rankBy,
        boolean autoNext,
        @Nullable Integer turnSeconds,
        Settings.DicePolicy dicePolicy,
        boolean advice,
        Entry entry,
        boolean ranksByScoreAlone) {

    public static final int MAX_PLAYERS = 1_000;
    public static final int MAX_ROUNDS = 20;

    /** What a game scores. */
    public enum RankBy {
        PLACES,
        POINTS
    }

    /** When members may enter themselves. */
    public enum Entry {
        BEFORE_START,
        OPEN,
        ORGANISER
    }

    @Converter(autoApply = true)
    static class RankByColumn extends WordColumn<RankBy> {
        RankByColumn() {
            super(RankBy.class);
        }
    }

    @Converter(autoApply = true)
    static class EntryColumn extends WordColumn<Entry> {
        EntryColumn() {
            super(Entry.class);
        }
    }

    @Converter(autoApply = true)
    static class DicePolicyColumn extends WordColumn<Settings.DicePolicy> {
        DicePolicyColumn() {
            super(Settings.DicePolicy.class);
        }
    }

    public int lastRound() {
        return finalists == 0 ? rounds : rounds + 1;
    }

    public boolean isFinal(int round) {
        return round > rounds;
    }

    /** Of one table's game, which has room for nobody else. */
    public Settings settings(int players, Settings.Order order) {
        return new Settings(
                Settings.Lobby.NONE,
                players,
                order,
                Settings.Access.SEATS,
                dicePolicy,
                false,
                turnSeconds,
                advice,
                true);
    }
}
