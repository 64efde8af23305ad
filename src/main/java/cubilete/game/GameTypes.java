package cubilete.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.MoreCollectors;
import cubilete.platform.json.Values;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of game that the service runs. */
@Singleton
public class GameTypes {
    private final List<GameType<?>> types;

    GameTypes(@All List<GameType<?>> types) {
        this.types = types.stream().sorted(Comparator.comparing(GameType::name)).toList();
    }

    public GameType<?> byDefault() {
        return types.stream().filter(GameType::isDefault).collect(MoreCollectors.onlyElement());
    }

    /** By name. */
    public List<GameType<?>> all() {
        return types;
    }

    private Optional<GameType<?>> find(String name) {
        return types.stream().filter(type -> type.name().equals(name)).findFirst();
    }

    /** For a stored name. */
    public GameType<?> require(String name) {
        return find(name).orElseThrow();
    }

    /** Reads a request's choice. */
    public GameType<?> read(String path, JsonNode json) {
        var name = Values.TEXT.read(path, json);
        return find(name.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() ->
                        Values.notOneOf(path, types.stream().map(GameType::name).toList(), json));
    }
}
