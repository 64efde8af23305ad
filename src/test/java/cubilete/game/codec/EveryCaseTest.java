package cubilete.game.codec;

import static cubilete.text.Language.ENGLISH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cubilete.engine.BotLevel;
import cubilete.engine.Command;
import cubilete.engine.EndReason;
import cubilete.engine.Entry;
import cubilete.engine.Event;
import cubilete.engine.Narrator;
import cubilete.game.access.Permission;
import cubilete.game.store.EventRow;
import cubilete.generala.StoredGenerala;
import cubilete.oca.StoredOca;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.OcaPreset;
import cubilete.oca.rules.OcaSitting;
import cubilete.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Java 17 cannot check that a chain of {@code instanceof} is whole, so a new event or command fails here until it is. */
class EveryCaseTest {

    private static final List<Event> EVENTS = List.of(
            new Event.Created(),
            new Event.Joined("Ana", BotLevel.EASY, 3),
            new Event.Invited("Ana"),
            new Event.Left("Sara"),
            new Event.Started(List.of("Sara")),
            new Event.TimedOut("Sara"),
            new Event.Resigned("Sara", Event.Resigned.Cause.TIMEOUT),
            new Event.Undone(4, 5, 1),
            new Event.Finished(EndReason.COMPLETED, List.of("Sara")),
            new Event.Rematched("next"),
            new Event.Anonymised("Ana"));

    private static final List<Command> COMMANDS = List.of(
            Command.Join.person("Ana"),
            new Command.Invite("Ana"),
            new Command.Rejoin("Ana", null),
            new Command.Start(),
            new Command.Resign(null),
            new Command.TimeOut(),
            new Command.Resume(),
            new Command.Undo(),
            new Command.Rematch("next", false));

    private static Stream<Class<?>> recordsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(EveryCaseTest::recordsOf)
                : Stream.<Class<?>>of(type).filter(Class::isRecord);
    }

    @Test
    void everySharedEventIsStoredAsItselfAndHasASentence() {
        assertThat(EVENTS.stream().<Class<?>>map(Event::getClass))
                .containsExactlyInAnyOrderElementsOf(recordsOf(Event.class).toList());
        for (var event : EVENTS) {
            var row = new EventRow(
                    0,
                    0,
                    EventCodec.write(new Entry(0, 0, event), Instant.EPOCH, "", StoredOca.CODEC)
                            .toString());
            assertThat(EventCodec.read(row, StoredOca.CODEC).event()).isEqualTo(event);
        }
        assertThat(EVENTS.stream().map(Narrator::tell).map(ENGLISH::say)).doesNotHaveDuplicates();
    }

    @Test
    void everySharedCommandNeedsAKnownPermission() {
        assertThat(COMMANDS.stream().<Class<?>>map(Command::getClass))
                .containsExactlyInAnyOrderElementsOf(recordsOf(Command.class).toList());
        assertThat(COMMANDS.stream().map(Permission::neededFor).map(Words::of))
                .containsExactly(
                        "anyone", "service", "service", "starter", "player", "service", "service", "referee", "player");
    }

    @Test
    void whatAGameDoesNotKnowIsNotTakenForSomethingElse() {
        var waiting = OcaSitting.on(OcaPreset.BASIC).with("Sara", 0);
        assertThatThrownBy(() -> waiting.ask(new Command.Undo())).isInstanceOf(IllegalArgumentException.class);
        var foreign = new Entry(1, 1, new OcaEvent.Trapped("Sara", 31));
        assertThatThrownBy(() -> EventCodec.write(foreign, Instant.EPOCH, "", StoredGenerala.CODEC))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
