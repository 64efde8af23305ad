package cubilete.game.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import cubilete.game.GameType;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameTypesTest {

    @Test
    void aNewGameWhoseNameComesFirstDoesNotBecomeTheDefault() {
        var types = new GameTypes(List.of(type("generala", true), type("dado", false)));

        assertThat(types.byDefault().name()).isEqualTo("generala");
    }

    private static GameType<?> type(String name, boolean isDefault) {
        return Reflection.newProxy(
                GameType.class, (self, method, arguments) -> method.getName().equals("name") ? name : isDefault);
    }
}
