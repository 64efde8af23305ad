package cubilete.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.runtime.configuration.ConfigurationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiKeysTest {

    @Test
    void aSecretFindsItsKeyAndNothingElseDoes() {
        var keys = new ApiKeys(" bot:s3cr=t/+:200, web.app:other:5\n", "anyone");

        assertThat(keys.find("s3cr=t/+")).contains(new ApiKeys.Key("bot", 200));
        assertThat(keys.find("other")).contains(new ApiKeys.Key("web.app", 5));
        assertThat(Stream.of("", "bot", "Other", "othe", "otherr").flatMap(sent -> keys.find(sent).stream()))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hidden",
                "b:hidden",
                "b:hidden:0",
                "b:hidden:-1",
                "b:hidden:fast",
                "b:hidden:99999999999",
                ":hidden:5",
                "b::5",
                "b:hid:den:5",
                "b:hiddeñ:5",
                "b c:hidden:5",
                "none:hidden:5",
                "a:hidden:5",
                "b:first:5",
                ""
            })
    void aFaultyEntryIsToldByItsNumberAlone(String second) {
        assertThatThrownBy(() -> new ApiKeys("a:first:1," + second, "anyone"))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContainingAll("CUBILETE_API_KEYS", "Number 2")
                .hasMessageNotContainingAny("hid", "first");
    }

    @Test
    void aMisspeltCreationDoesNotLeaveTheDoorOpen() {
        assertThatThrownBy(() -> new ApiKeys("a:first:1", "key")).hasMessageContaining("CUBILETE_CREATION");
        assertThat(new ApiKeys("a:first:1", "KEYS").areNeededToCreate()).isTrue();
    }
}
