package cubilete.oca.commands;

import static cubilete.text.Language.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.dice.Seed;
import cubilete.engine.Command;
import cubilete.engine.Play;
import cubilete.engine.Settings;
import cubilete.error.ErrorCode;
import cubilete.error.Refusal;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaMove;
import cubilete.oca.rules.OcaPreset;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class ScriptFuzzTest {

    @Provide
    Arbitrary<String> scripts() {
        var pieces = Arbitraries.of(
                "Sara",
                "sara",
                "Player 1",
                "İß",
                "1",
                "4, 2",
                "6 6",
                "0",
                "-3",
                "2147483648",
                ",",
                "#",
                "\"",
                "“",
                "\t",
                "\u00A0",
                "\uD83C\uDFB2",
                "\uD83C");
        var word = Arbitraries.frequencyOf(
                net.jqwik.api.Tuple.of(5, pieces),
                net.jqwik.api.Tuple.of(1, Arbitraries.strings().all().ofMaxLength(6)));
        var line = Arbitraries.of("move ", "MOVE Sara ", "add player ", "mover ", "agregar jugador ", "")
                .flatMap(verb -> word.list().ofMaxSize(3).map(words -> verb + String.join(" ", words)));
        return line.list().ofMinSize(1).ofMaxSize(3).map(lines -> String.join("\n", lines));
    }

    @Property(seed = "63", tries = 3_000)
    void anyTextIsPlayedOrRefusedByLine(@ForAll("scripts") String text) {
        var play = new Play<>(
                Oca.of(Settings.CASUAL, OcaPreset.BRIDGE.board()), 0, Seed.of("fuzz"), (game, level) -> OcaMove.PLAIN);
        play.apply(Command.Join.person("Sara"));
        try {
            var script = OcaScript.of(text);
            script.read(play.game());
            var replies = script.run(play::game, play::apply);
            assertThat(replies)
                    .allSatisfy(reply -> assertThat(ENGLISH.say(reply.text()))
                            .isNotBlank()
                            .doesNotContainPattern("[\\p{Cc}&&[^\n]]"));
            Statistics.collect("played");
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isEqualTo(ErrorCode.INVALID_REQUEST);
            assertThat(ENGLISH.say(refusal.detail()))
                    .containsPattern("^line \\d+ ")
                    .doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
            Statistics.collect("refused");
        }
        Statistics.coverage(seen -> Stream.of("played", "refused")
                .forEach(outcome -> seen.check(outcome).percentage(share -> share > 5)));
    }
}
