package cubilete.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values were computed apart from this code, with Python's hmac and hashlib. */
class FairDiceTest {

    private final Seed seed = Seed.of("año");

    @Test
    void aSuppliedSeedIsTheHashOfItsText() {
        assertThat(seed.reveal()).isEqualTo("f5b8fbdc12f475287cbc62727eecdb6f145a80de49c76b84779a083816b93932");
    }

    @Test
    void theCommitmentIsTheHashOfTheSeed() {
        assertThat(seed.commitment()).isEqualTo("dfd1132a9b274847a330466a853b9550caa400b821512a064ae1ee8d23589f1e");
    }

    @Test
    void aSecretSeedHas32BytesOfItsOwn() {
        assertThat(Seed.random().bytes()).hasSize(32).isNotEqualTo(Seed.random().bytes());
    }

    @Test
    void diceFollowFromTheThrowsNumberAndEntropy() {
        assertThat(seed.roll(1, "", 5, 6)).containsExactly(1, 2, 6, 1, 4);
        assertThat(seed.roll(2, "", 5, 6)).containsExactly(1, 4, 3, 6, 2);
        assertThat(seed.roll(1, "¡suerte!", 5, 6)).containsExactly(6, 1, 6, 5, 3);
        assertThat(seed.roll(7, "", 2, 12)).containsExactly(3, 9);
    }

    @Test
    void aByteThatWouldFavourLowFacesIsSkipped() {
        // The first byte of throw 26 is 255, which would give a 4.
        assertThat(seed.roll(26, "", 2, 6)).containsExactly(6, 4);
    }

    @Test
    void theNextBlockFollowsWhenOneRunsOut() {
        assertThat(seed.roll(3, "", 40, 6)).endsWith(5, 5, 3, 6, 3, 2, 1, 4, 2, 5, 1);
    }

    @Test
    void theOrderIsShuffledFromTheLastSeatDown() {
        assertThat(seed.drawOrder(List.of("A", "B", "C", "D", "E", "F", "G")))
                .containsExactly("G", "A", "B", "D", "F", "C", "E");
    }

    /** Pearson's chi-square, against the value that fair dice pass 999 times in 1,000. */
    @ParameterizedTest
    @CsvSource({"2, 10.83", "6, 20.52", "12, 31.26"})
    void everyFaceIsAsLikelyAsAnother(int faces, double critical) {
        var counts = new int[faces];
        int throwCount = 12_000;
        for (int number = 1; number <= throwCount; number++) {
            seed.roll(number, "", 20, faces).forEach(die -> counts[die - 1]++);
        }
        double expected = throwCount * 20.0 / faces;
        assertThat(IntStream.of(counts)
                        .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                        .sum())
                .isLessThan(critical);
    }
}
