package cubilete.tournament;

import static java.util.Objects.requireNonNullElse;

import cubilete.engine.Settings;
import cubilete.error.Reason;
import cubilete.platform.db.WordColumn;
import jakarta.persistence.Converter;
import jakarta.persistence.Embeddable;
import org.jspecify.annotations.Nullable;

/**
 * How a tournament is run.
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

    /** What an organiser may change. A null stays as it is. */
    public record Edit(
            @Nullable String name,
            @Nullable Integer rounds,
            @Nullable Integer finalists,
            @Nullable Entry entry,
            @Nullable Boolean autoNext) {}

    /** {@code round} is the latest that has started. What has been drawn cannot be undrawn. */
    Format edited(Edit edit, int round) {
        int newRounds = requireNonNullElse(edit.rounds(), rounds);
        int newFinalists = requireNonNullElse(edit.finalists(), finalists);
        if (isFinal(round) && (newRounds != rounds || newFinalists != finalists)) {
            throw Reason.CONFLICT.at(newRounds != rounds ? "rounds" : "finalists", "field.final-has-started");
        } else if (newRounds < Math.min(round, rounds)) {
            throw Reason.OUT_OF_RANGE.at("rounds", "field.rounds-started", "min", round, "max", MAX_ROUNDS);
        } else if (newFinalists > tableSize) {
            throw Reason.CONFLICT.at("finalists", "field.final-is-one-table", "other", "tableSize", "max", tableSize);
        }
        return new Format(
                requireNonNullElse(edit.name(), name),
                kind,
                tableSize,
                newRounds,
                newFinalists,
                rankBy,
                requireNonNullElse(edit.autoNext(), autoNext),
                turnSeconds,
                dicePolicy,
                advice,
                requireNonNullElse(edit.entry(), entry),
                ranksByScoreAlone);
    }

    public int lastRound() {
        return finalists == 0 ? rounds : rounds + 1;
    }

    public boolean isFinal(int round) {
        return round > rounds;
    }

    /** Of one table's game, which has room for nobody else. The draw has said who begins. */
    public Settings settings(int players) {
        return new Settings(
                Settings.Lobby.NONE,
                players,
                Settings.Order.AS_LISTED,
                Settings.Access.SEATS,
                dicePolicy,
                false,
                turnSeconds,
                advice,
                true);
    }
}
